// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: force.
 * @param force Stop waiting: cancel the runs in the way and go on.
 */
@JsonDeserialize(builder = ResumeErasureBody.Builder.class)
public record ResumeErasureBody(Boolean force, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Boolean force;

    public Builder force(boolean value) { force = value; return this; }
    public ResumeErasureBody build() { return new ResumeErasureBody(force, additionalProperties()); }
  }
}
