// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = UnregisterPolicyResult.Builder.class)
public record UnregisterPolicyResult(
    String policyId, String version, boolean unregistered,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String policyId;
    private String version;
    private Boolean unregistered;

    public Builder policyId(String value) { policyId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder unregistered(boolean value) { unregistered = value; return this; }
    public UnregisterPolicyResult build() {
      return new UnregisterPolicyResult(
          required("policyId", policyId), required("version", version), required("unregistered", unregistered),
          additionalProperties());
    }
  }
}
