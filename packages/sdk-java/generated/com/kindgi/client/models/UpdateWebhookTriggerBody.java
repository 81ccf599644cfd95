// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = UpdateWebhookTriggerBody.Builder.class)
public record UpdateWebhookTriggerBody(boolean paused, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Boolean paused;

    public Builder paused(boolean value) { paused = value; return this; }
    public UpdateWebhookTriggerBody build() {
      return new UpdateWebhookTriggerBody(required("paused", paused), additionalProperties());
    }
  }
}
