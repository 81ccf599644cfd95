// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class Verdict extends WireEnum {
  public static final Verdict YES = new Verdict("yes");
  public static final Verdict NO = new Verdict("no");

  private static final List<Verdict> known = List.of(YES, NO);

  private Verdict(String value) { super(value); }
  public static List<Verdict> values() { return known; }
  @JsonCreator
  public static Verdict of(String value) { return find(known, value, Verdict::new); }
}
