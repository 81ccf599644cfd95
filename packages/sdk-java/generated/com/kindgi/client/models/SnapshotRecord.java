// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: state. */
@JsonDeserialize(builder = SnapshotRecord.Builder.class)
public record SnapshotRecord(
    String type, @JsonInclude Object state,
    Map<String, Object> additionalProperties) implements Model, RunRecord {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type = "snapshot";
    private Object state;

    public Builder state(Object value) { state = value; return this; }
    public SnapshotRecord build() { return new SnapshotRecord(required("type", type), state, additionalProperties()); }
  }
}
