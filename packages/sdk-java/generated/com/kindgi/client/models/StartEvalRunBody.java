// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * Name the candidate with <code>agentRef</code> or <code>flowRef</code>.
 * May be null: agentRef, flowRef, suiteVersion, projectId.
 * @param suiteVersion The newest registered version unless given.
 */
@JsonDeserialize(builder = StartEvalRunBody.Builder.class)
public record StartEvalRunBody(
    EvalAgentRef agentRef, EvalFlowRef flowRef, String suiteVersion, String projectId,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private EvalAgentRef agentRef;
    private EvalFlowRef flowRef;
    private String suiteVersion;
    private String projectId;

    public Builder agentRef(EvalAgentRef value) { agentRef = value; return this; }
    public Builder flowRef(EvalFlowRef value) { flowRef = value; return this; }
    public Builder suiteVersion(String value) { suiteVersion = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public StartEvalRunBody build() {
      return new StartEvalRunBody(agentRef, flowRef, suiteVersion, projectId, additionalProperties());
    }
  }
}
