// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class ErasureSelectorKind extends WireEnum {
  public static final ErasureSelectorKind FACT = new ErasureSelectorKind("fact");
  public static final ErasureSelectorKind PARTICIPANT = new ErasureSelectorKind("participant");
  public static final ErasureSelectorKind EXTERNAL = new ErasureSelectorKind("external");
  public static final ErasureSelectorKind CONVERSATION = new ErasureSelectorKind("conversation");

  private static final List<ErasureSelectorKind> known = List.of(FACT, PARTICIPANT, EXTERNAL, CONVERSATION);

  private ErasureSelectorKind(String value) { super(value); }
  public static List<ErasureSelectorKind> values() { return known; }
  @JsonCreator
  public static ErasureSelectorKind of(String value) { return find(known, value, ErasureSelectorKind::new); }
}
