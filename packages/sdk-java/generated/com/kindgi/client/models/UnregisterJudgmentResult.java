// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = UnregisterJudgmentResult.Builder.class)
public record UnregisterJudgmentResult(
    String judgmentId, boolean unregistered, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String judgmentId;
    private Boolean unregistered;

    public Builder judgmentId(String value) { judgmentId = value; return this; }
    public Builder unregistered(boolean value) { unregistered = value; return this; }
    public UnregisterJudgmentResult build() {
      return new UnregisterJudgmentResult(
          required("judgmentId", judgmentId), required("unregistered", unregistered), additionalProperties());
    }
  }
}
