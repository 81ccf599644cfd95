// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.AuditEventReceipt;
import com.kindgi.client.models.CreateAuditEventBody;

/** The operations under <code>audit.events</code>. */
public class AuditEventsResource {
  protected final Transport transport;

  protected AuditEventsResource(Transport transport) { this.transport = transport; }

  /**
   * Add an event to the audit trail. For what happens in your app, such as a sign-in. Name the run or the person
   * that <code>evidence</code> speaks of, so that their erasure finds it. The kinds that state what this server
   * did, such as <code>run-outcome</code>, are refused.
   * <p><code>POST /v1/audit/events</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public AuditEventReceipt create(CreateAuditEventBody body, CallOptions options) {
    return transport.fetch(AuditEventReceipt.class,
        new Call("POST", "/v1/audit/events", options).json(body).keyed());
  }
  public AuditEventReceipt create(CreateAuditEventBody body) { return create(body, CallOptions.DEFAULT); }
}
