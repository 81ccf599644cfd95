// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/** May be null: tenantAdmin, actor, userId. */
@JsonDeserialize(builder = Identity.Builder.class)
public record Identity(
    String tenantId, List<String> scopes, Boolean tenantAdmin, String actor, String userId,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String tenantId;
    private List<String> scopes;
    private Boolean tenantAdmin;
    private String actor;
    private String userId;

    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder scopes(List<String> value) { scopes = copy(value); return this; }
    public Builder tenantAdmin(boolean value) { tenantAdmin = value; return this; }
    public Builder actor(String value) { actor = value; return this; }
    public Builder userId(String value) { userId = value; return this; }
    public Identity build() {
      return new Identity(
          required("tenantId", tenantId), required("scopes", scopes), tenantAdmin, actor, userId,
          additionalProperties());
    }
  }
}
