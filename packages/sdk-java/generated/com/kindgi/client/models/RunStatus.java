// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class RunStatus extends WireEnum {
  public static final RunStatus PENDING = new RunStatus("pending");
  public static final RunStatus RUNNING = new RunStatus("running");
  public static final RunStatus SUSPENDED = new RunStatus("suspended");
  public static final RunStatus COMPLETED = new RunStatus("completed");
  public static final RunStatus FAILED = new RunStatus("failed");
  public static final RunStatus CANCELLED = new RunStatus("cancelled");

  private static final List<RunStatus> known = List.of(PENDING, RUNNING, SUSPENDED, COMPLETED, FAILED, CANCELLED);

  private RunStatus(String value) { super(value); }
  public static List<RunStatus> values() { return known; }
  @JsonCreator
  public static RunStatus of(String value) { return find(known, value, RunStatus::new); }
}
