// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = UnregisterJudgeClassResult.Builder.class)
public record UnregisterJudgeClassResult(
    String judgeClassId, boolean unregistered, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String judgeClassId;
    private Boolean unregistered;

    public Builder judgeClassId(String value) { judgeClassId = value; return this; }
    public Builder unregistered(boolean value) { unregistered = value; return this; }
    public UnregisterJudgeClassResult build() {
      return new UnregisterJudgeClassResult(
          required("judgeClassId", judgeClassId), required("unregistered", unregistered), additionalProperties());
    }
  }
}
