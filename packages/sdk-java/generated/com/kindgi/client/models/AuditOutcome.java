// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class AuditOutcome extends WireEnum {
  public static final AuditOutcome ALLOWED = new AuditOutcome("allowed");
  public static final AuditOutcome DENIED = new AuditOutcome("denied");
  public static final AuditOutcome SUCCEEDED = new AuditOutcome("succeeded");
  public static final AuditOutcome FAILED = new AuditOutcome("failed");
  public static final AuditOutcome ESCALATED = new AuditOutcome("escalated");

  private static final List<AuditOutcome> known = List.of(ALLOWED, DENIED, SUCCEEDED, FAILED, ESCALATED);

  private AuditOutcome(String value) { super(value); }
  public static List<AuditOutcome> values() { return known; }
  @JsonCreator
  public static AuditOutcome of(String value) { return find(known, value, AuditOutcome::new); }
}
