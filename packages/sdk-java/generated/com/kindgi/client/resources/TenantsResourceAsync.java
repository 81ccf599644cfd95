// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.CreateTenantBody;
import com.kindgi.client.models.CreatedTenant;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link TenantsResource}, as futures. */
public class TenantsResourceAsync {
  private final TenantsResource blocking;
  private final Background background;

  protected TenantsResourceAsync(TenantsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<CreatedTenant> create(CreateTenantBody body) {
    return background.call(() -> blocking.create(body));
  }
  public CompletableFuture<CreatedTenant> create(CreateTenantBody body, CallOptions options) {
    return background.call(() -> blocking.create(body, options));
  }
}
