// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: nodeId, state, approval.
 * @param state Given back on resume.
 */
@JsonDeserialize(builder = SuspendRunBody.Builder.class)
public record SuspendRunBody(
    String nodeId, Object state, ApprovalRequest approval,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String nodeId;
    private Object state;
    private ApprovalRequest approval;

    public Builder nodeId(String value) { nodeId = value; return this; }
    public Builder state(Object value) { state = value; return this; }
    public Builder approval(ApprovalRequest value) { approval = value; return this; }
    public SuspendRunBody build() { return new SuspendRunBody(nodeId, state, approval, additionalProperties()); }
  }
}
