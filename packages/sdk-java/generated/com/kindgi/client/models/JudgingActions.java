// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = JudgingActions.Builder.class)
public record JudgingActions(
    boolean dismiss, boolean reopen, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Boolean dismiss;
    private Boolean reopen;

    public Builder dismiss(boolean value) { dismiss = value; return this; }
    public Builder reopen(boolean value) { reopen = value; return this; }
    public JudgingActions build() {
      return new JudgingActions(required("dismiss", dismiss), required("reopen", reopen), additionalProperties());
    }
  }
}
