// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = PublishPolicyResult.Builder.class)
public record PublishPolicyResult(
    String policyId, String version, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String policyId;
    private String version;

    public Builder policyId(String value) { policyId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public PublishPolicyResult build() {
      return new PublishPolicyResult(
          required("policyId", policyId), required("version", version), additionalProperties());
    }
  }
}
