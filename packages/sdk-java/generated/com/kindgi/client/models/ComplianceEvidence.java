// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: outcome, actor, actorSubject, provenanceRef, agentId, flowId, reportedByApp.
 * @param payload What the event says. After an erasure, its ids and codes alone.
 * @param actorSubject The actor as <code>&#60;type&#62;:&#60;id&#62;</code>. Unlike <code>actor</code>, it also
 * shows a service account.
 * @param reportedByApp It came through <code>POST /v1/audit/events</code>, so the server did not see it happen.
 */
@JsonDeserialize(builder = ComplianceEvidence.Builder.class)
public record ComplianceEvidence(
    String id, String tenantId, String kind, Instant timestamp, Map<String, Object> payload, AuditOutcome outcome,
    EvidenceActor actor, String actorSubject, EvidenceProvenanceRef provenanceRef, String agentId, String flowId,
    Boolean reportedByApp, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private String kind;
    private Instant timestamp;
    private Map<String, Object> payload;
    private AuditOutcome outcome;
    private EvidenceActor actor;
    private String actorSubject;
    private EvidenceProvenanceRef provenanceRef;
    private String agentId;
    private String flowId;
    private Boolean reportedByApp;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder kind(String value) { kind = value; return this; }
    public Builder timestamp(Instant value) { timestamp = value; return this; }
    public Builder payload(Map<String, ?> value) { payload = copy(value); return this; }
    public Builder outcome(AuditOutcome value) { outcome = value; return this; }
    public Builder actor(EvidenceActor value) { actor = value; return this; }
    public Builder actorSubject(String value) { actorSubject = value; return this; }
    public Builder provenanceRef(EvidenceProvenanceRef value) { provenanceRef = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder flowId(String value) { flowId = value; return this; }
    public Builder reportedByApp(boolean value) { reportedByApp = value; return this; }
    public ComplianceEvidence build() {
      return new ComplianceEvidence(
          required("id", id), required("tenantId", tenantId), required("kind", kind), required("timestamp", timestamp),
          required("payload", payload), outcome, actor, actorSubject, provenanceRef, agentId, flowId, reportedByApp,
          additionalProperties());
    }
  }
}
