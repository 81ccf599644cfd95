// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.core.Transport;

/** The operations under <code>audit</code>. */
public class AuditResource {
  protected final Transport transport;

  protected AuditResource(Transport transport) { this.transport = transport; }

  public AuditEventsResource events() { return new AuditEventsResource(transport); }

  public AuditAuthzResource authz() { return new AuditAuthzResource(transport); }
}
