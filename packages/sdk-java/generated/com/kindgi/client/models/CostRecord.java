// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** May be null: runId, conversationId, agentId, providerId, model, costUsd, status, usage, error. */
@JsonDeserialize(builder = CostRecord.Builder.class)
public record CostRecord(
    String id, String tenantId, String category, double quantity, String unit, String runId,
    String conversationId, String agentId, String providerId, String model, Double costUsd, Status status,
    ModelUsage usage, ModelCallError error, Instant occurredAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Status extends WireEnum {
    public static final Status OK = new Status("ok");
    public static final Status FAILED = new Status("failed");

    private static final List<Status> known = List.of(OK, FAILED);

    private Status(String value) { super(value); }
    public static List<Status> values() { return known; }
    @JsonCreator
    public static Status of(String value) { return find(known, value, Status::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private String category;
    private Double quantity;
    private String unit;
    private String runId;
    private String conversationId;
    private String agentId;
    private String providerId;
    private String model;
    private Double costUsd;
    private Status status;
    private ModelUsage usage;
    private ModelCallError error;
    private Instant occurredAt;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder category(String value) { category = value; return this; }
    public Builder quantity(double value) { quantity = value; return this; }
    public Builder unit(String value) { unit = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder conversationId(String value) { conversationId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder providerId(String value) { providerId = value; return this; }
    public Builder model(String value) { model = value; return this; }
    public Builder costUsd(double value) { costUsd = value; return this; }
    public Builder status(Status value) { status = value; return this; }
    public Builder usage(ModelUsage value) { usage = value; return this; }
    public Builder error(ModelCallError value) { error = value; return this; }
    public Builder occurredAt(Instant value) { occurredAt = value; return this; }
    public CostRecord build() {
      return new CostRecord(
          required("id", id), required("tenantId", tenantId), required("category", category),
          required("quantity", quantity), required("unit", unit), runId, conversationId, agentId, providerId, model,
          costUsd, status, usage, error, required("occurredAt", occurredAt), additionalProperties());
    }
  }
}
