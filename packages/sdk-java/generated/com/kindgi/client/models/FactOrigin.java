// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: stepId, toolCallId. */
@JsonDeserialize(builder = FactOrigin.Builder.class)
public record FactOrigin(
    String runId, String stepId, String toolCallId, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;
    private String stepId;
    private String toolCallId;

    public Builder runId(String value) { runId = value; return this; }
    public Builder stepId(String value) { stepId = value; return this; }
    public Builder toolCallId(String value) { toolCallId = value; return this; }
    public FactOrigin build() {
      return new FactOrigin(required("runId", runId), stepId, toolCallId, additionalProperties());
    }
  }
}
