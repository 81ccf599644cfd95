// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/** @param groups One for each version of an agent or flow. */
@JsonDeserialize(builder = JudgingRuleResults.Builder.class)
public record JudgingRuleResults(
    String ruleId, List<JudgingRuleGroup> groups, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String ruleId;
    private List<JudgingRuleGroup> groups;

    public Builder ruleId(String value) { ruleId = value; return this; }
    public Builder groups(List<JudgingRuleGroup> value) { groups = copy(value); return this; }
    public JudgingRuleResults build() {
      return new JudgingRuleResults(required("ruleId", ruleId), required("groups", groups), additionalProperties());
    }
  }
}
