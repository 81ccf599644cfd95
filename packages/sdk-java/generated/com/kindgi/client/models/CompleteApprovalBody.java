// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: rationale, value.
 * @param value Given to the run when it resumes.
 */
@JsonDeserialize(builder = CompleteApprovalBody.Builder.class)
public record CompleteApprovalBody(
    ApprovalVerdict decision, String rationale, Object value,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private ApprovalVerdict decision;
    private String rationale;
    private Object value;

    public Builder decision(ApprovalVerdict value) { decision = value; return this; }
    public Builder rationale(String value) { rationale = value; return this; }
    public Builder value(Object value) { this.value = value; return this; }
    public CompleteApprovalBody build() {
      return new CompleteApprovalBody(required("decision", decision), rationale, value, additionalProperties());
    }
  }
}
