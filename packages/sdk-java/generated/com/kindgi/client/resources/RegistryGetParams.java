// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * The query of <code>registry.get</code>.
 * May be null: version.
 * @param version The one registered last unless given.
 */
@JsonDeserialize(builder = RegistryGetParams.Builder.class)
public record RegistryGetParams(String version, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String version;

    public Builder version(String value) { version = value; return this; }
    public RegistryGetParams build() { return new RegistryGetParams(version, additionalProperties()); }
  }
}
