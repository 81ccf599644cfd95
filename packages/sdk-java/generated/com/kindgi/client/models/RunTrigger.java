// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * What started a run that no app began.
 * @param kind <code>webhook</code> on this server.
 */
@JsonDeserialize(builder = RunTrigger.Builder.class)
public record RunTrigger(
    String triggerId, String kind, String fireId, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String triggerId;
    private String kind;
    private String fireId;

    public Builder triggerId(String value) { triggerId = value; return this; }
    public Builder kind(String value) { kind = value; return this; }
    public Builder fireId(String value) { fireId = value; return this; }
    public RunTrigger build() {
      return new RunTrigger(
          required("triggerId", triggerId), required("kind", kind), required("fireId", fireId), additionalProperties());
    }
  }
}
