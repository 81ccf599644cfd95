// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: nextAttemptAt, lastAttemptAt, deliveredAt, lastResponseStatus, lastError. */
@JsonDeserialize(builder = OutboundDelivery.Builder.class)
public record OutboundDelivery(
    String deliveryId, String endpointId, DeliveryEvent event, DeliveryStatus status, long attempts,
    Instant createdAt, @JsonInclude Instant nextAttemptAt, @JsonInclude Instant lastAttemptAt,
    @JsonInclude Instant deliveredAt, @JsonInclude Long lastResponseStatus, @JsonInclude String lastError,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String deliveryId;
    private String endpointId;
    private DeliveryEvent event;
    private DeliveryStatus status;
    private Long attempts;
    private Instant createdAt;
    private Instant nextAttemptAt;
    private Instant lastAttemptAt;
    private Instant deliveredAt;
    private Long lastResponseStatus;
    private String lastError;

    public Builder deliveryId(String value) { deliveryId = value; return this; }
    public Builder endpointId(String value) { endpointId = value; return this; }
    public Builder event(DeliveryEvent value) { event = value; return this; }
    public Builder status(DeliveryStatus value) { status = value; return this; }
    public Builder attempts(long value) { attempts = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder nextAttemptAt(Instant value) { nextAttemptAt = value; return this; }
    public Builder lastAttemptAt(Instant value) { lastAttemptAt = value; return this; }
    public Builder deliveredAt(Instant value) { deliveredAt = value; return this; }
    public Builder lastResponseStatus(long value) { lastResponseStatus = value; return this; }
    public Builder lastError(String value) { lastError = value; return this; }
    public OutboundDelivery build() {
      return new OutboundDelivery(
          required("deliveryId", deliveryId), required("endpointId", endpointId), required("event", event),
          required("status", status), required("attempts", attempts), required("createdAt", createdAt), nextAttemptAt,
          lastAttemptAt, deliveredAt, lastResponseStatus, lastError, additionalProperties());
    }
  }
}
