// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: score, output, note, error, erased. */
@JsonDeserialize(builder = EvalResult.Builder.class)
public record EvalResult(
    String caseId, Double score, Object output, String note, String error, Boolean erased,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String caseId;
    private Double score;
    private Object output;
    private String note;
    private String error;
    private Boolean erased;

    public Builder caseId(String value) { caseId = value; return this; }
    public Builder score(double value) { score = value; return this; }
    public Builder output(Object value) { output = value; return this; }
    public Builder note(String value) { note = value; return this; }
    public Builder error(String value) { error = value; return this; }
    public Builder erased(boolean value) { erased = value; return this; }
    public EvalResult build() {
      return new EvalResult(required("caseId", caseId), score, output, note, error, erased, additionalProperties());
    }
  }
}
