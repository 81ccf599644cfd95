// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class DeliveryStatus extends WireEnum {
  public static final DeliveryStatus PENDING = new DeliveryStatus("pending");
  public static final DeliveryStatus DELIVERED = new DeliveryStatus("delivered");
  public static final DeliveryStatus FAILED = new DeliveryStatus("failed");

  private static final List<DeliveryStatus> known = List.of(PENDING, DELIVERED, FAILED);

  private DeliveryStatus(String value) { super(value); }
  public static List<DeliveryStatus> values() { return known; }
  @JsonCreator
  public static DeliveryStatus of(String value) { return find(known, value, DeliveryStatus::new); }
}
