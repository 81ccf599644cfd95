// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * @param draft The proposed prompt.
 * @param hypothesis Why it should do better.
 */
@JsonDeserialize(builder = CreateProposalBody.Builder.class)
public record CreateProposalBody(
    String draft, String hypothesis, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String draft;
    private String hypothesis;

    public Builder draft(String value) { draft = value; return this; }
    public Builder hypothesis(String value) { hypothesis = value; return this; }
    public CreateProposalBody build() {
      return new CreateProposalBody(required("draft", draft), required("hypothesis", hypothesis), additionalProperties());
    }
  }
}
