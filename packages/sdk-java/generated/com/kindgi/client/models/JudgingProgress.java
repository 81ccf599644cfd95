// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = JudgingProgress.Builder.class)
public record JudgingProgress(
    long total, List<JudgingClassCount> byClass, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long total;
    private List<JudgingClassCount> byClass;

    public Builder total(long value) { total = value; return this; }
    public Builder byClass(List<JudgingClassCount> value) { byClass = copy(value); return this; }
    public JudgingProgress build() {
      return new JudgingProgress(required("total", total), required("byClass", byClass), additionalProperties());
    }
  }
}
