// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class ObservationStatus extends WireEnum {
  public static final ObservationStatus SUCCEEDED = new ObservationStatus("succeeded");
  public static final ObservationStatus GUARDRAIL_VIOLATION = new ObservationStatus("guardrail-violation");
  public static final ObservationStatus GUARDRAIL_WARNING = new ObservationStatus("guardrail-warning");
  public static final ObservationStatus TOOL_ERROR = new ObservationStatus("tool-error");
  public static final ObservationStatus MODEL_ERROR = new ObservationStatus("model-error");
  public static final ObservationStatus BUDGET_EXCEEDED = new ObservationStatus("budget-exceeded");
  public static final ObservationStatus ABORTED = new ObservationStatus("aborted");
  public static final ObservationStatus OTHER = new ObservationStatus("other");

  private static final List<ObservationStatus> known = List.of(
      SUCCEEDED, GUARDRAIL_VIOLATION, GUARDRAIL_WARNING, TOOL_ERROR, MODEL_ERROR, BUDGET_EXCEEDED, ABORTED, OTHER);

  private ObservationStatus(String value) { super(value); }
  public static List<ObservationStatus> values() { return known; }
  @JsonCreator
  public static ObservationStatus of(String value) { return find(known, value, ObservationStatus::new); }
}
