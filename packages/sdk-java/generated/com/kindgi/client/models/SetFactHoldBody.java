// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = SetFactHoldBody.Builder.class)
public record SetFactHoldBody(boolean legalHold, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Boolean legalHold;

    public Builder legalHold(boolean value) { legalHold = value; return this; }
    public SetFactHoldBody build() {
      return new SetFactHoldBody(required("legalHold", legalHold), additionalProperties());
    }
  }
}
