// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = RecordEvalResultsBody.Builder.class)
public record RecordEvalResultsBody(
    List<EvalResultInput> results, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<EvalResultInput> results;

    public Builder results(List<EvalResultInput> value) { results = copy(value); return this; }
    public RecordEvalResultsBody build() {
      return new RecordEvalResultsBody(required("results", results), additionalProperties());
    }
  }
}
