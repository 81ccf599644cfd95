// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = RecordEvalResultsResult.Builder.class)
public record RecordEvalResultsResult(
    long recorded, long erased, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long recorded;
    private Long erased;

    public Builder recorded(long value) { recorded = value; return this; }
    public Builder erased(long value) { erased = value; return this; }
    public RecordEvalResultsResult build() {
      return new RecordEvalResultsResult(
          required("recorded", recorded), required("erased", erased), additionalProperties());
    }
  }
}
