// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: expectVersion. */
@JsonDeserialize(builder = VerifyFactBody.Builder.class)
public record VerifyFactBody(Long expectVersion, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long expectVersion;

    public Builder expectVersion(long value) { expectVersion = value; return this; }
    public VerifyFactBody build() { return new VerifyFactBody(expectVersion, additionalProperties()); }
  }
}
