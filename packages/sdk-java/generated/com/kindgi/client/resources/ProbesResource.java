// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Health;
import com.kindgi.client.models.Readiness;

/** The operations under <code>probes</code>. */
public class ProbesResource {
  protected final Transport transport;

  protected ProbesResource(Transport transport) { this.transport = transport; }

  /**
   * Check that the process is up.
   * <p><code>GET /health</code>.
   */
  public Health health(CallOptions options) {
    return transport.fetch(Health.class,
        new Call("GET", "/health", options));
  }
  public Health health() { return health(CallOptions.DEFAULT); }

  /**
   * Check that the server can serve.
   * <p><code>GET /ready</code>.
   */
  public Readiness ready(CallOptions options) {
    return transport.fetch(Readiness.class,
        new Call("GET", "/ready", options));
  }
  public Readiness ready() { return ready(CallOptions.DEFAULT); }
}
