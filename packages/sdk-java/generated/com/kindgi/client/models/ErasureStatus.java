// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class ErasureStatus extends WireEnum {
  public static final ErasureStatus PENDING = new ErasureStatus("pending");
  public static final ErasureStatus RUNNING = new ErasureStatus("running");
  public static final ErasureStatus WAITING_ON_RUN = new ErasureStatus("waiting-on-run");
  public static final ErasureStatus COMPLETED = new ErasureStatus("completed");
  public static final ErasureStatus FAILED = new ErasureStatus("failed");

  private static final List<ErasureStatus> known = List.of(PENDING, RUNNING, WAITING_ON_RUN, COMPLETED, FAILED);

  private ErasureStatus(String value) { super(value); }
  public static List<ErasureStatus> values() { return known; }
  @JsonCreator
  public static ErasureStatus of(String value) { return find(known, value, ErasureStatus::new); }
}
