// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class JudgingState extends WireEnum {
  public static final JudgingState OPEN = new JudgingState("open");
  public static final JudgingState JUDGED = new JudgingState("judged");
  public static final JudgingState DISMISSED = new JudgingState("dismissed");
  public static final JudgingState ERASED = new JudgingState("erased");

  private static final List<JudgingState> known = List.of(OPEN, JUDGED, DISMISSED, ERASED);

  private JudgingState(String value) { super(value); }
  public static List<JudgingState> values() { return known; }
  @JsonCreator
  public static JudgingState of(String value) { return find(known, value, JudgingState::new); }
}
