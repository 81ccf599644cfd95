// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = EvalRunResult.Builder.class)
public record EvalRunResult(
    EvalSummary summary, List<EvalCaseScore> perCase, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private EvalSummary summary;
    private List<EvalCaseScore> perCase;

    public Builder summary(EvalSummary value) { summary = value; return this; }
    public Builder perCase(List<EvalCaseScore> value) { perCase = copy(value); return this; }
    public EvalRunResult build() {
      return new EvalRunResult(required("summary", summary), required("perCase", perCase), additionalProperties());
    }
  }
}
