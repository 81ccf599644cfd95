// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: version. */
@JsonDeserialize(builder = EvalAgentRef.Builder.class)
public record EvalAgentRef(
    String agentId, String version, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String agentId;
    private String version;

    public Builder agentId(String value) { agentId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public EvalAgentRef build() {
      return new EvalAgentRef(required("agentId", agentId), version, additionalProperties());
    }
  }
}
