// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.DoctorReport;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link DoctorResource}, as futures. */
public class DoctorResourceAsync {
  private final DoctorResource blocking;
  private final Background background;

  protected DoctorResourceAsync(DoctorResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<DoctorReport> report() { return background.call(() -> blocking.report()); }
  public CompletableFuture<DoctorReport> report(CallOptions options) {
    return background.call(() -> blocking.report(options));
  }
}
