// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = RevokeTokenResult.Builder.class)
public record RevokeTokenResult(
    String tokenId, boolean revoked, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String tokenId;
    private Boolean revoked;

    public Builder tokenId(String value) { tokenId = value; return this; }
    public Builder revoked(boolean value) { revoked = value; return this; }
    public RevokeTokenResult build() {
      return new RevokeTokenResult(required("tokenId", tokenId), required("revoked", revoked), additionalProperties());
    }
  }
}
