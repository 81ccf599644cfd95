// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: token.
 * @param token The secret. A repeat under the same idempotency key leaves it out.
 */
@JsonDeserialize(builder = CreatedTenant.Builder.class)
public record CreatedTenant(
    String tenantId, String token, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String tenantId;
    private String token;

    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder token(String value) { token = value; return this; }
    public CreatedTenant build() {
      return new CreatedTenant(required("tenantId", tenantId), token, additionalProperties());
    }
  }
}
