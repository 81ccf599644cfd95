// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = ErrorResponse.Builder.class)
public record ErrorResponse(ErrorDetail error, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private ErrorDetail error;

    public Builder error(ErrorDetail value) { error = value; return this; }
    public ErrorResponse build() { return new ErrorResponse(required("error", error), additionalProperties()); }
  }
}
