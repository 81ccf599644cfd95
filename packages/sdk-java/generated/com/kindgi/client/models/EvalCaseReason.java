// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = EvalCaseReason.Builder.class)
public record EvalCaseReason(
    Verdict verdict, String reason, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Verdict verdict;
    private String reason;

    public Builder verdict(Verdict value) { verdict = value; return this; }
    public Builder reason(String value) { reason = value; return this; }
    public EvalCaseReason build() {
      return new EvalCaseReason(required("verdict", verdict), required("reason", reason), additionalProperties());
    }
  }
}
