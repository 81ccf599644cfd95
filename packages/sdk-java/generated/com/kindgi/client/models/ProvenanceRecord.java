// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = ProvenanceRecord.Builder.class)
public record ProvenanceRecord(
    String type, ProvenanceDag dag, Map<String, Object> additionalProperties) implements Model, RunRecord {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type = "provenance";
    private ProvenanceDag dag;

    public Builder dag(ProvenanceDag value) { dag = value; return this; }
    public ProvenanceRecord build() {
      return new ProvenanceRecord(required("type", type), required("dag", dag), additionalProperties());
    }
  }
}
