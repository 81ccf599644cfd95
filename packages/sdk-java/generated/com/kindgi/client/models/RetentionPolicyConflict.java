// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/** Several policies for one domain. Unregister all but one. */
@JsonDeserialize(builder = RetentionPolicyConflict.Builder.class)
public record RetentionPolicyConflict(
    RetentionDomain domain, List<String> policyIds, String appliedPolicyId,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private RetentionDomain domain;
    private List<String> policyIds;
    private String appliedPolicyId;

    public Builder domain(RetentionDomain value) { domain = value; return this; }
    public Builder policyIds(List<String> value) { policyIds = copy(value); return this; }
    public Builder appliedPolicyId(String value) { appliedPolicyId = value; return this; }
    public RetentionPolicyConflict build() {
      return new RetentionPolicyConflict(
          required("domain", domain), required("policyIds", policyIds), required("appliedPolicyId", appliedPolicyId),
          additionalProperties());
    }
  }
}
