// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.core.Background;

/** The calls of {@link AuditResource}, as futures. */
public class AuditResourceAsync {
  private final AuditResource blocking;
  private final Background background;

  protected AuditResourceAsync(AuditResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public AuditEventsResourceAsync events() { return new AuditEventsResourceAsync(blocking.events(), background); }

  public AuditAuthzResourceAsync authz() { return new AuditAuthzResourceAsync(blocking.authz(), background); }
}
