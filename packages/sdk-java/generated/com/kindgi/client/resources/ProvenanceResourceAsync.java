// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.Provenance;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ProvenanceResource}, as futures. */
public class ProvenanceResourceAsync {
  private final ProvenanceResource blocking;
  private final Background background;

  protected ProvenanceResourceAsync(ProvenanceResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<Provenance> get(String runId) { return background.call(() -> blocking.get(runId)); }
  public CompletableFuture<Provenance> get(String runId, CallOptions options) {
    return background.call(() -> blocking.get(runId, options));
  }
}
