// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: weight, description. */
@JsonDeserialize(builder = UpdateJudgeClassBody.Builder.class)
public record UpdateJudgeClassBody(
    Double weight, String description, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Double weight;
    private String description;

    public Builder weight(double value) { weight = value; return this; }
    public Builder description(String value) { description = value; return this; }
    public UpdateJudgeClassBody build() {
      return new UpdateJudgeClassBody(weight, description, additionalProperties());
    }
  }
}
