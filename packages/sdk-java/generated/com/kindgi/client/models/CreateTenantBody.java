// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = CreateTenantBody.Builder.class)
public record CreateTenantBody(String name, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String name;

    public Builder name(String value) { name = value; return this; }
    public CreateTenantBody build() { return new CreateTenantBody(required("name", name), additionalProperties()); }
  }
}
