// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: when, sample, maxOpen, judgeClassId, enabled.
 * @param sample The share of matching runs to take. 1 unless given.
 * @param maxOpen With this many of its items open, it skips runs.
 * @param judgeClassId The class whose judgment closes its items. Any judgment unless given.
 */
@JsonDeserialize(builder = CreateJudgingRuleBody.Builder.class)
public record CreateJudgingRuleBody(
    String name, JudgingMatch when, Double sample, Long maxOpen, String judgeClassId, Boolean enabled,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String name;
    private JudgingMatch when;
    private Double sample;
    private Long maxOpen;
    private String judgeClassId;
    private Boolean enabled;

    public Builder name(String value) { name = value; return this; }
    public Builder when(JudgingMatch value) { when = value; return this; }
    public Builder sample(double value) { sample = value; return this; }
    public Builder maxOpen(long value) { maxOpen = value; return this; }
    public Builder judgeClassId(String value) { judgeClassId = value; return this; }
    public Builder enabled(boolean value) { enabled = value; return this; }
    public CreateJudgingRuleBody build() {
      return new CreateJudgingRuleBody(
          required("name", name), when, sample, maxOpen, judgeClassId, enabled, additionalProperties());
    }
  }
}
