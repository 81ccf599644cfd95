// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * Where a fact applies. Other keys are stored as given, and an erasure does not search by them.
 * May be null: tenantId, projectId, participantId, threadId, userId, orgId, sessionId.
 * @param participantId The end user whose fact it is.
 * @param threadId The id of the conversation that it came from.
 */
@JsonDeserialize(builder = FactScope.Builder.class)
public record FactScope(
    String tenantId, String projectId, String participantId, String threadId, String userId, String orgId,
    String sessionId, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String tenantId;
    private String projectId;
    private String participantId;
    private String threadId;
    private String userId;
    private String orgId;
    private String sessionId;

    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public Builder threadId(String value) { threadId = value; return this; }
    public Builder userId(String value) { userId = value; return this; }
    public Builder orgId(String value) { orgId = value; return this; }
    public Builder sessionId(String value) { sessionId = value; return this; }
    public FactScope build() {
      return new FactScope(
          tenantId, projectId, participantId, threadId, userId, orgId, sessionId, additionalProperties());
    }
  }
}
