// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = FactRevisions.Builder.class)
public record FactRevisions(List<Fact> data, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<Fact> data;

    public Builder data(List<Fact> value) { data = copy(value); return this; }
    public FactRevisions build() { return new FactRevisions(required("data", data), additionalProperties()); }
  }
}
