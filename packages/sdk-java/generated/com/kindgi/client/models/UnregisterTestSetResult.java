// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = UnregisterTestSetResult.Builder.class)
public record UnregisterTestSetResult(
    String suiteId, String version, boolean unregistered,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String suiteId;
    private String version;
    private Boolean unregistered;

    public Builder suiteId(String value) { suiteId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder unregistered(boolean value) { unregistered = value; return this; }
    public UnregisterTestSetResult build() {
      return new UnregisterTestSetResult(
          required("suiteId", suiteId), required("version", version), required("unregistered", unregistered),
          additionalProperties());
    }
  }
}
