// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = ModelUsage.Builder.class)
public record ModelUsage(
    long promptTokens, long completionTokens, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long promptTokens;
    private Long completionTokens;

    public Builder promptTokens(long value) { promptTokens = value; return this; }
    public Builder completionTokens(long value) { completionTokens = value; return this; }
    public ModelUsage build() {
      return new ModelUsage(
          required("promptTokens", promptTokens), required("completionTokens", completionTokens),
          additionalProperties());
    }
  }
}
