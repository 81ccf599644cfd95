// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: sample, maxOpen, enabled. */
@JsonDeserialize(builder = UpdateJudgingRuleBody.Builder.class)
public record UpdateJudgingRuleBody(
    Double sample, Long maxOpen, Boolean enabled, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Double sample;
    private Long maxOpen;
    private Boolean enabled;

    public Builder sample(double value) { sample = value; return this; }
    public Builder maxOpen(long value) { maxOpen = value; return this; }
    public Builder enabled(boolean value) { enabled = value; return this; }
    public UpdateJudgingRuleBody build() {
      return new UpdateJudgingRuleBody(sample, maxOpen, enabled, additionalProperties());
    }
  }
}
