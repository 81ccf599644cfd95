// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * Means over the scored cases that are not erased.
 * May be null: baseline, candidate.
 */
@JsonDeserialize(builder = EvalMetrics.Builder.class)
public record EvalMetrics(
    Double baseline, Double candidate, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Double baseline;
    private Double candidate;

    public Builder baseline(double value) { baseline = value; return this; }
    public Builder candidate(double value) { candidate = value; return this; }
    public EvalMetrics build() { return new EvalMetrics(baseline, candidate, additionalProperties()); }
  }
}
