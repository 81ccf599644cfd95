// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Provenance;

/** The operations under <code>provenance</code>. */
public class ProvenanceResource {
  protected final Transport transport;

  protected ProvenanceResource(Transport transport) { this.transport = transport; }

  /**
   * Get a run's provenance.
   * <p><code>GET /v1/provenance/{runId}</code>.
   */
  public Provenance get(String runId, CallOptions options) {
    return transport.fetch(Provenance.class,
        new Call("GET", "/v1/provenance/{runId}", options).path("runId", runId));
  }
  public Provenance get(String runId) { return get(runId, CallOptions.DEFAULT); }
}
