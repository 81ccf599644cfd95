// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.Health;
import com.kindgi.client.models.Readiness;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ProbesResource}, as futures. */
public class ProbesResourceAsync {
  private final ProbesResource blocking;
  private final Background background;

  protected ProbesResourceAsync(ProbesResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<Health> health() { return background.call(() -> blocking.health()); }
  public CompletableFuture<Health> health(CallOptions options) {
    return background.call(() -> blocking.health(options));
  }

  public CompletableFuture<Readiness> ready() { return background.call(() -> blocking.ready()); }
  public CompletableFuture<Readiness> ready(CallOptions options) {
    return background.call(() -> blocking.ready(options));
  }
}
