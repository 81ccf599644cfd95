// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class ApprovalStatus extends WireEnum {
  public static final ApprovalStatus PENDING = new ApprovalStatus("pending");
  public static final ApprovalStatus ASSIGNED = new ApprovalStatus("assigned");
  public static final ApprovalStatus IN_REVIEW = new ApprovalStatus("in_review");
  public static final ApprovalStatus APPROVED = new ApprovalStatus("approved");
  public static final ApprovalStatus REJECTED = new ApprovalStatus("rejected");
  public static final ApprovalStatus ESCALATED = new ApprovalStatus("escalated");
  public static final ApprovalStatus EXPIRED = new ApprovalStatus("expired");
  public static final ApprovalStatus WITHDRAWN = new ApprovalStatus("withdrawn");

  private static final List<ApprovalStatus> known = List.of(
      PENDING, ASSIGNED, IN_REVIEW, APPROVED, REJECTED, ESCALATED, EXPIRED, WITHDRAWN);

  private ApprovalStatus(String value) { super(value); }
  public static List<ApprovalStatus> values() { return known; }
  @JsonCreator
  public static ApprovalStatus of(String value) { return find(known, value, ApprovalStatus::new); }
}
