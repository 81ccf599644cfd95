// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * An erased case has a null input and output, and no items.
 * May be null: input, output, erased.
 * @param caseId The run that it was copied from.
 */
@JsonDeserialize(builder = EvalCase.Builder.class)
public record EvalCase(
    String caseId, JudgedSubject subject, @JsonInclude Object input, @JsonInclude Object output,
    List<EvalCaseItem> items, Boolean erased, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String caseId;
    private JudgedSubject subject;
    private Object input;
    private Object output;
    private List<EvalCaseItem> items;
    private Boolean erased;

    public Builder caseId(String value) { caseId = value; return this; }
    public Builder subject(JudgedSubject value) { subject = value; return this; }
    public Builder input(Object value) { input = value; return this; }
    public Builder output(Object value) { output = value; return this; }
    public Builder items(List<EvalCaseItem> value) { items = copy(value); return this; }
    public Builder erased(boolean value) { erased = value; return this; }
    public EvalCase build() {
      return new EvalCase(
          required("caseId", caseId), required("subject", subject), input, output, required("items", items), erased,
          additionalProperties());
    }
  }
}
