// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

/**
 * This server applies <code>retention</code>. It stores <code>model-routing</code>, <code>tool-errors</code> and
 * <code>hitl</code> for your app to read, and refuses the rest.
 */
public final class PolicyKind extends WireEnum {
  public static final PolicyKind RETENTION = new PolicyKind("retention");
  public static final PolicyKind MODEL_ROUTING = new PolicyKind("model-routing");
  public static final PolicyKind TOOL_ERRORS = new PolicyKind("tool-errors");
  public static final PolicyKind HITL = new PolicyKind("hitl");
  public static final PolicyKind ACCESS_CONTROL = new PolicyKind("access-control");
  public static final PolicyKind ADAPTER_ALLOWLIST = new PolicyKind("adapter-allowlist");
  public static final PolicyKind RATE_LIMIT = new PolicyKind("rate-limit");
  public static final PolicyKind COMPLIANCE = new PolicyKind("compliance");

  private static final List<PolicyKind> known = List.of(
      RETENTION, MODEL_ROUTING, TOOL_ERRORS, HITL, ACCESS_CONTROL, ADAPTER_ALLOWLIST, RATE_LIMIT, COMPLIANCE);

  private PolicyKind(String value) { super(value); }
  public static List<PolicyKind> values() { return known; }
  @JsonCreator
  public static PolicyKind of(String value) { return find(known, value, PolicyKind::new); }
}
