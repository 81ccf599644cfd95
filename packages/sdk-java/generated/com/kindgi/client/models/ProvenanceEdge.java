// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = ProvenanceEdge.Builder.class)
public record ProvenanceEdge(
    String from, String to, String kind, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String from;
    private String to;
    private String kind;

    public Builder from(String value) { from = value; return this; }
    public Builder to(String value) { to = value; return this; }
    public Builder kind(String value) { kind = value; return this; }
    public ProvenanceEdge build() {
      return new ProvenanceEdge(
          required("from", from), required("to", to), required("kind", kind), additionalProperties());
    }
  }
}
