// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.AuthzDecisionPage;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link AuditAuthzResource}, as futures. */
public class AuditAuthzResourceAsync {
  private final AuditAuthzResource blocking;
  private final Background background;

  protected AuditAuthzResourceAsync(AuditAuthzResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<AuthzDecisionPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<AuthzDecisionPage> list(AuditAuthzListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<AuthzDecisionPage> list(AuditAuthzListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }
}
