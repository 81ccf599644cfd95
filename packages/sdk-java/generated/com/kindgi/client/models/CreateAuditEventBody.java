// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: outcome, runId, participantId, evidence.
 * @param participantId Lets this person's erasure find the event. No answer shows it.
 * @param evidence 64 KiB at most. An erasure of the run or the participant clears it.
 */
@JsonDeserialize(builder = CreateAuditEventBody.Builder.class)
public record CreateAuditEventBody(
    String kind, AuditOutcome outcome, String runId, String participantId, Map<String, Object> evidence,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String kind;
    private AuditOutcome outcome;
    private String runId;
    private String participantId;
    private Map<String, Object> evidence;

    public Builder kind(String value) { kind = value; return this; }
    public Builder outcome(AuditOutcome value) { outcome = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public Builder evidence(Map<String, ?> value) { evidence = copy(value); return this; }
    public CreateAuditEventBody build() {
      return new CreateAuditEventBody(
          required("kind", kind), outcome, runId, participantId, evidence, additionalProperties());
    }
  }
}
