// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = ProvenanceDag.Builder.class)
public record ProvenanceDag(
    List<ProvenanceNode> nodes, List<ProvenanceEdge> edges,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<ProvenanceNode> nodes;
    private List<ProvenanceEdge> edges;

    public Builder nodes(List<ProvenanceNode> value) { nodes = copy(value); return this; }
    public Builder edges(List<ProvenanceEdge> value) { edges = copy(value); return this; }
    public ProvenanceDag build() {
      return new ProvenanceDag(required("nodes", nodes), required("edges", edges), additionalProperties());
    }
  }
}
