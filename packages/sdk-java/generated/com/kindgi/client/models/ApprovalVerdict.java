// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class ApprovalVerdict extends WireEnum {
  public static final ApprovalVerdict APPROVE = new ApprovalVerdict("approve");
  public static final ApprovalVerdict REJECT = new ApprovalVerdict("reject");
  public static final ApprovalVerdict WITHDRAW = new ApprovalVerdict("withdraw");

  private static final List<ApprovalVerdict> known = List.of(APPROVE, REJECT, WITHDRAW);

  private ApprovalVerdict(String value) { super(value); }
  public static List<ApprovalVerdict> values() { return known; }
  @JsonCreator
  public static ApprovalVerdict of(String value) { return find(known, value, ApprovalVerdict::new); }
}
