// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: score.
 * @param score Higher is better. Absent in <code>list</code> mode.
 */
@JsonDeserialize(builder = RetrievedFact.Builder.class)
public record RetrievedFact(Fact fact, Double score, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Fact fact;
    private Double score;

    public Builder fact(Fact value) { fact = value; return this; }
    public Builder score(double value) { score = value; return this; }
    public RetrievedFact build() { return new RetrievedFact(required("fact", fact), score, additionalProperties()); }
  }
}
