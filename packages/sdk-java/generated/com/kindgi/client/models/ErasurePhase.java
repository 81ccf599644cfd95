// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class ErasurePhase extends WireEnum {
  public static final ErasurePhase SEED = new ErasurePhase("seed");
  public static final ErasurePhase EXPAND = new ErasurePhase("expand");
  public static final ErasurePhase SETTLE = new ErasurePhase("settle");
  public static final ErasurePhase ERASE = new ErasurePhase("erase");
  public static final ErasurePhase DONE = new ErasurePhase("done");

  private static final List<ErasurePhase> known = List.of(SEED, EXPAND, SETTLE, ERASE, DONE);

  private ErasurePhase(String value) { super(value); }
  public static List<ErasurePhase> values() { return known; }
  @JsonCreator
  public static ErasurePhase of(String value) { return find(known, value, ErasurePhase::new); }
}
