// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * A webhook that your app sent about the run. An erasure clears <code>lastError</code>.
 * May be null: eventType, attempts, lastResponseStatus, lastError.
 * @param eventType <code>run.finished</code> unless given.
 * @param attempts 1 unless given.
 */
@JsonDeserialize(builder = DeliveryRecord.Builder.class)
public record DeliveryRecord(
    String type, String endpointId, DeliveryStatus status, String eventType, Long attempts,
    Long lastResponseStatus, String lastError,
    Map<String, Object> additionalProperties) implements Model, RunRecord {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type = "delivery";
    private String endpointId;
    private DeliveryStatus status;
    private String eventType;
    private Long attempts;
    private Long lastResponseStatus;
    private String lastError;

    public Builder endpointId(String value) { endpointId = value; return this; }
    public Builder status(DeliveryStatus value) { status = value; return this; }
    public Builder eventType(String value) { eventType = value; return this; }
    public Builder attempts(long value) { attempts = value; return this; }
    public Builder lastResponseStatus(long value) { lastResponseStatus = value; return this; }
    public Builder lastError(String value) { lastError = value; return this; }
    public DeliveryRecord build() {
      return new DeliveryRecord(
          required("type", type), required("endpointId", endpointId), required("status", status), eventType, attempts,
          lastResponseStatus, lastError, additionalProperties());
    }
  }
}
