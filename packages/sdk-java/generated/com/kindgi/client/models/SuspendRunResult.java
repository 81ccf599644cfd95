// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: approvalId. */
@JsonDeserialize(builder = SuspendRunResult.Builder.class)
public record SuspendRunResult(
    String waitpointId, String approvalId, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String waitpointId;
    private String approvalId;

    public Builder waitpointId(String value) { waitpointId = value; return this; }
    public Builder approvalId(String value) { approvalId = value; return this; }
    public SuspendRunResult build() {
      return new SuspendRunResult(required("waitpointId", waitpointId), approvalId, additionalProperties());
    }
  }
}
