// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: reason. */
@JsonDeserialize(builder = DismissJudgingItemBody.Builder.class)
public record DismissJudgingItemBody(String reason, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String reason;

    public Builder reason(String value) { reason = value; return this; }
    public DismissJudgingItemBody build() { return new DismissJudgingItemBody(reason, additionalProperties()); }
  }
}
