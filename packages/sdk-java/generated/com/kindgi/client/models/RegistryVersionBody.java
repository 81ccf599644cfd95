// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: version.
 * @param version Needed when the id has several versions to choose from.
 */
@JsonDeserialize(builder = RegistryVersionBody.Builder.class)
public record RegistryVersionBody(String version, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String version;

    public Builder version(String value) { version = value; return this; }
    public RegistryVersionBody build() { return new RegistryVersionBody(version, additionalProperties()); }
  }
}
