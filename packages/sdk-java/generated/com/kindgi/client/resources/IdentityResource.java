// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Identity;

/** The operations under <code>identity</code>. */
public class IdentityResource {
  protected final Transport transport;

  protected IdentityResource(Transport transport) { this.transport = transport; }

  /**
   * Describe the calling key.
   * <p><code>GET /v1/identity/whoami</code>.
   */
  public Identity whoami(CallOptions options) {
    return transport.fetch(Identity.class,
        new Call("GET", "/v1/identity/whoami", options));
  }
  public Identity whoami() { return whoami(CallOptions.DEFAULT); }
}
