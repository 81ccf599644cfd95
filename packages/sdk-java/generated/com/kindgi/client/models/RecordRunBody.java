// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = RecordRunBody.Builder.class)
public record RecordRunBody(List<RunRecord> records, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<RunRecord> records;

    public Builder records(List<RunRecord> value) { records = copy(value); return this; }
    public RecordRunBody build() { return new RecordRunBody(required("records", records), additionalProperties()); }
  }
}
