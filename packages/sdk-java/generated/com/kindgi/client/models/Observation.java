// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * May be null: failureCode, failureDetail, provenanceRef.
 * @param turnNumber How many turns the conversation had when this was recorded.
 * @param durationMs From the run's start to this record.
 * @param costUsd The sum of the run's model calls, as a decimal.
 */
@JsonDeserialize(builder = Observation.Builder.class)
public record Observation(
    String id, String tenantId, String supervisorId, String agentId, String agentVersion, String conversationId,
    long turnNumber, ObservationStatus status, List<Map<String, Object>> violations, String failureCode,
    String failureDetail, long durationMs, String costUsd, ObservedRun provenanceRef, Instant observedAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private String supervisorId;
    private String agentId;
    private String agentVersion;
    private String conversationId;
    private Long turnNumber;
    private ObservationStatus status;
    private List<Map<String, Object>> violations;
    private String failureCode;
    private String failureDetail;
    private Long durationMs;
    private String costUsd;
    private ObservedRun provenanceRef;
    private Instant observedAt;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder supervisorId(String value) { supervisorId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder agentVersion(String value) { agentVersion = value; return this; }
    public Builder conversationId(String value) { conversationId = value; return this; }
    public Builder turnNumber(long value) { turnNumber = value; return this; }
    public Builder status(ObservationStatus value) { status = value; return this; }
    public Builder violations(List<Map<String, Object>> value) { violations = copy(value); return this; }
    public Builder failureCode(String value) { failureCode = value; return this; }
    public Builder failureDetail(String value) { failureDetail = value; return this; }
    public Builder durationMs(long value) { durationMs = value; return this; }
    public Builder costUsd(String value) { costUsd = value; return this; }
    public Builder provenanceRef(ObservedRun value) { provenanceRef = value; return this; }
    public Builder observedAt(Instant value) { observedAt = value; return this; }
    public Observation build() {
      return new Observation(
          required("id", id), required("tenantId", tenantId), required("supervisorId", supervisorId),
          required("agentId", agentId), required("agentVersion", agentVersion),
          required("conversationId", conversationId), required("turnNumber", turnNumber), required("status", status),
          required("violations", violations), failureCode, failureDetail, required("durationMs", durationMs),
          required("costUsd", costUsd), provenanceRef, required("observedAt", observedAt), additionalProperties());
    }
  }
}
