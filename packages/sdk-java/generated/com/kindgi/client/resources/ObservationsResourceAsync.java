// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.ObservationPage;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ObservationsResource}, as futures. */
public class ObservationsResourceAsync {
  private final ObservationsResource blocking;
  private final Background background;

  protected ObservationsResourceAsync(ObservationsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<ObservationPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<ObservationPage> list(ObservationsListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<ObservationPage> list(ObservationsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }
}
