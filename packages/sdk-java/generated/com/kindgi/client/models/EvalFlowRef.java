// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: version. */
@JsonDeserialize(builder = EvalFlowRef.Builder.class)
public record EvalFlowRef(
    String flowId, String version, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String flowId;
    private String version;

    public Builder flowId(String value) { flowId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public EvalFlowRef build() { return new EvalFlowRef(required("flowId", flowId), version, additionalProperties()); }
  }
}
