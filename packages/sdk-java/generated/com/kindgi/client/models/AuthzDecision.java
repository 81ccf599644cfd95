// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: onBehalfSubject, evidence, runId. */
@JsonDeserialize(builder = AuthzDecision.Builder.class)
public record AuthzDecision(
    String id, String tenantId, Instant timestamp, String actorSubject, String action, String resource,
    AuthzOutcome outcome, String reason, String onBehalfSubject, Map<String, Object> evidence, String runId,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private Instant timestamp;
    private String actorSubject;
    private String action;
    private String resource;
    private AuthzOutcome outcome;
    private String reason;
    private String onBehalfSubject;
    private Map<String, Object> evidence;
    private String runId;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder timestamp(Instant value) { timestamp = value; return this; }
    public Builder actorSubject(String value) { actorSubject = value; return this; }
    public Builder action(String value) { action = value; return this; }
    public Builder resource(String value) { resource = value; return this; }
    public Builder outcome(AuthzOutcome value) { outcome = value; return this; }
    public Builder reason(String value) { reason = value; return this; }
    public Builder onBehalfSubject(String value) { onBehalfSubject = value; return this; }
    public Builder evidence(Map<String, ?> value) { evidence = copy(value); return this; }
    public Builder runId(String value) { runId = value; return this; }
    public AuthzDecision build() {
      return new AuthzDecision(
          required("id", id), required("tenantId", tenantId), required("timestamp", timestamp),
          required("actorSubject", actorSubject), required("action", action), required("resource", resource),
          required("outcome", outcome), required("reason", reason), onBehalfSubject, evidence, runId,
          additionalProperties());
    }
  }
}
