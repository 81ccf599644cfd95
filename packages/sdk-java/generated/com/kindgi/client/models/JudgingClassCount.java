// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = JudgingClassCount.Builder.class)
public record JudgingClassCount(
    String judgeClassId, long count, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String judgeClassId;
    private Long count;

    public Builder judgeClassId(String value) { judgeClassId = value; return this; }
    public Builder count(long value) { count = value; return this; }
    public JudgingClassCount build() {
      return new JudgingClassCount(
          required("judgeClassId", judgeClassId), required("count", count), additionalProperties());
    }
  }
}
