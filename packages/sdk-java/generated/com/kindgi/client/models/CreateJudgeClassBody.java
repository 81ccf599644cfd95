// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: description.
 * @param weight What one of its judgments counts for in a test set.
 */
@JsonDeserialize(builder = CreateJudgeClassBody.Builder.class)
public record CreateJudgeClassBody(
    JudgeClassScope scope, String name, double weight, String description,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private JudgeClassScope scope;
    private String name;
    private Double weight;
    private String description;

    public Builder scope(JudgeClassScope value) { scope = value; return this; }
    public Builder name(String value) { name = value; return this; }
    public Builder weight(double value) { weight = value; return this; }
    public Builder description(String value) { description = value; return this; }
    public CreateJudgeClassBody build() {
      return new CreateJudgeClassBody(
          required("scope", scope), required("name", name), required("weight", weight), description,
          additionalProperties());
    }
  }
}
