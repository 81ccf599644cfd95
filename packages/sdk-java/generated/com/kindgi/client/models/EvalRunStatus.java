// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class EvalRunStatus extends WireEnum {
  public static final EvalRunStatus RUNNING = new EvalRunStatus("running");
  public static final EvalRunStatus COMPLETED = new EvalRunStatus("completed");
  public static final EvalRunStatus PARTIAL = new EvalRunStatus("partial");
  public static final EvalRunStatus FAILED = new EvalRunStatus("failed");

  private static final List<EvalRunStatus> known = List.of(RUNNING, COMPLETED, PARTIAL, FAILED);

  private EvalRunStatus(String value) { super(value); }
  public static List<EvalRunStatus> values() { return known; }
  @JsonCreator
  public static EvalRunStatus of(String value) { return find(known, value, EvalRunStatus::new); }
}
