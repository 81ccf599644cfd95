// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = RunAgent.Builder.class)
public record RunAgent(
    String id, String version, String conversationId, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String version;
    private String conversationId;

    public Builder id(String value) { id = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder conversationId(String value) { conversationId = value; return this; }
    public RunAgent build() {
      return new RunAgent(
          required("id", id), required("version", version), required("conversationId", conversationId),
          additionalProperties());
    }
  }
}
