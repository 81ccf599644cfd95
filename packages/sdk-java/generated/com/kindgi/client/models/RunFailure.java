// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = RunFailure.Builder.class)
public record RunFailure(String code, String message, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String code;
    private String message;

    public Builder code(String value) { code = value; return this; }
    public Builder message(String value) { message = value; return this; }
    public RunFailure build() {
      return new RunFailure(required("code", code), required("message", message), additionalProperties());
    }
  }
}
