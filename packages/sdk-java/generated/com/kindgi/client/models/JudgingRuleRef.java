// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = JudgingRuleRef.Builder.class)
public record JudgingRuleRef(
    String ruleId, long version, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String ruleId;
    private Long version;

    public Builder ruleId(String value) { ruleId = value; return this; }
    public Builder version(long value) { version = value; return this; }
    public JudgingRuleRef build() {
      return new JudgingRuleRef(required("ruleId", ruleId), required("version", version), additionalProperties());
    }
  }
}
