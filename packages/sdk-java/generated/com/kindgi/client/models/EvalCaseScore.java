// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: baseline, score, failed, erased.
 * @param baseline The weighted share of <code>yes</code> in the case's judgments.
 */
@JsonDeserialize(builder = EvalCaseScore.Builder.class)
public record EvalCaseScore(
    String caseId, Double baseline, Double score, Boolean failed, Boolean erased,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String caseId;
    private Double baseline;
    private Double score;
    private Boolean failed;
    private Boolean erased;

    public Builder caseId(String value) { caseId = value; return this; }
    public Builder baseline(double value) { baseline = value; return this; }
    public Builder score(double value) { score = value; return this; }
    public Builder failed(boolean value) { failed = value; return this; }
    public Builder erased(boolean value) { erased = value; return this; }
    public EvalCaseScore build() {
      return new EvalCaseScore(required("caseId", caseId), baseline, score, failed, erased, additionalProperties());
    }
  }
}
