// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** May be null: principal, label, createdBy, expiresAt, revokedAt. */
@JsonDeserialize(builder = ApiToken.Builder.class)
public record ApiToken(
    String tokenId, TokenRole role, List<String> capabilities, Principal principal, String label,
    String createdBy, Instant createdAt, Instant expiresAt, Instant revokedAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String tokenId;
    private TokenRole role;
    private List<String> capabilities;
    private Principal principal;
    private String label;
    private String createdBy;
    private Instant createdAt;
    private Instant expiresAt;
    private Instant revokedAt;

    public Builder tokenId(String value) { tokenId = value; return this; }
    public Builder role(TokenRole value) { role = value; return this; }
    public Builder capabilities(List<String> value) { capabilities = copy(value); return this; }
    public Builder principal(Principal value) { principal = value; return this; }
    public Builder label(String value) { label = value; return this; }
    public Builder createdBy(String value) { createdBy = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder expiresAt(Instant value) { expiresAt = value; return this; }
    public Builder revokedAt(Instant value) { revokedAt = value; return this; }
    public ApiToken build() {
      return new ApiToken(
          required("tokenId", tokenId), required("role", role), required("capabilities", capabilities), principal,
          label, createdBy, required("createdAt", createdAt), expiresAt, revokedAt, additionalProperties());
    }
  }
}
