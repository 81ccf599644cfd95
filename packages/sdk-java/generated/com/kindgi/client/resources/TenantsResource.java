// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.CreateTenantBody;
import com.kindgi.client.models.CreatedTenant;

/** The operations under <code>tenants</code>. */
public class TenantsResource {
  protected final Transport transport;

  protected TenantsResource(Transport transport) { this.transport = transport; }

  /**
   * Create a tenant. Only the server's first admin token may.
   * <p><code>POST /v1/tenants</code>. Not on a Kindgi runtime.
   */
  public CreatedTenant create(CreateTenantBody body, CallOptions options) {
    return transport.fetch(CreatedTenant.class,
        new Call("POST", "/v1/tenants", options).json(body).keyed());
  }
  public CreatedTenant create(CreateTenantBody body) { return create(body, CallOptions.DEFAULT); }
}
