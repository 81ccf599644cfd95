// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = RetrieveResult.Builder.class)
public record RetrieveResult(
    List<RetrievedFact> results, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<RetrievedFact> results;

    public Builder results(List<RetrievedFact> value) { results = copy(value); return this; }
    public RetrieveResult build() { return new RetrieveResult(required("results", results), additionalProperties()); }
  }
}
