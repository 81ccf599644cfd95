// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.AuditEventReceipt;
import com.kindgi.client.models.CreateAuditEventBody;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link AuditEventsResource}, as futures. */
public class AuditEventsResourceAsync {
  private final AuditEventsResource blocking;
  private final Background background;

  protected AuditEventsResourceAsync(AuditEventsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<AuditEventReceipt> create(CreateAuditEventBody body) {
    return background.call(() -> blocking.create(body));
  }
  public CompletableFuture<AuditEventReceipt> create(CreateAuditEventBody body, CallOptions options) {
    return background.call(() -> blocking.create(body, options));
  }
}
