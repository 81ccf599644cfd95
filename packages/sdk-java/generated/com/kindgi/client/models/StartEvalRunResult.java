// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = StartEvalRunResult.Builder.class)
public record StartEvalRunResult(String runId, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;

    public Builder runId(String value) { runId = value; return this; }
    public StartEvalRunResult build() {
      return new StartEvalRunResult(required("runId", runId), additionalProperties());
    }
  }
}
