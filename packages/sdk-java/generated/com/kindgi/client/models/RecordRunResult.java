// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = RecordRunResult.Builder.class)
public record RecordRunResult(long recorded, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long recorded;

    public Builder recorded(long value) { recorded = value; return this; }
    public RecordRunResult build() {
      return new RecordRunResult(required("recorded", recorded), additionalProperties());
    }
  }
}
