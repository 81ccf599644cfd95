// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * Give <code>score</code> or <code>error</code>. The text is erased with this case's run, so it must not quote
 * other cases.
 * May be null: score, output, note, error.
 * @param score How good the answer was, from 0 to 1.
 * @param output The candidate's answer.
 */
@JsonDeserialize(builder = EvalResultInput.Builder.class)
public record EvalResultInput(
    String caseId, Double score, Object output, String note, String error,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String caseId;
    private Double score;
    private Object output;
    private String note;
    private String error;

    public Builder caseId(String value) { caseId = value; return this; }
    public Builder score(double value) { score = value; return this; }
    public Builder output(Object value) { output = value; return this; }
    public Builder note(String value) { note = value; return this; }
    public Builder error(String value) { error = value; return this; }
    public EvalResultInput build() {
      return new EvalResultInput(required("caseId", caseId), score, output, note, error, additionalProperties());
    }
  }
}
