// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: waitpointId, value.
 * @param waitpointId Resume only if the run still waits here.
 */
@JsonDeserialize(builder = ResumeRunBody.Builder.class)
public record ResumeRunBody(
    String waitpointId, Object value, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String waitpointId;
    private Object value;

    public Builder waitpointId(String value) { waitpointId = value; return this; }
    public Builder value(Object value) { this.value = value; return this; }
    public ResumeRunBody build() { return new ResumeRunBody(waitpointId, value, additionalProperties()); }
  }
}
