// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * A call to a model. An erasure clears <code>error</code>, and the rest stays for good.
 * May be null: providerId, usage, error.
 */
@JsonDeserialize(builder = ModelCallRecord.Builder.class)
public record ModelCallRecord(
    String type, String model, double costUsd, String providerId, ModelUsage usage, ModelCallError error,
    Map<String, Object> additionalProperties) implements Model, RunRecord {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type = "model-call";
    private String model;
    private Double costUsd;
    private String providerId;
    private ModelUsage usage;
    private ModelCallError error;

    public Builder model(String value) { model = value; return this; }
    public Builder costUsd(double value) { costUsd = value; return this; }
    public Builder providerId(String value) { providerId = value; return this; }
    public Builder usage(ModelUsage value) { usage = value; return this; }
    public Builder error(ModelCallError value) { error = value; return this; }
    public ModelCallRecord build() {
      return new ModelCallRecord(
          required("type", type), required("model", model), required("costUsd", costUsd), providerId, usage, error,
          additionalProperties());
    }
  }
}
