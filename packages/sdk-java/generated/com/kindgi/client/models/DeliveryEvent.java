// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

@JsonDeserialize(builder = DeliveryEvent.Builder.class)
public record DeliveryEvent(
    String id, String type, Instant createdAt, Map<String, Object> data,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String type;
    private Instant createdAt;
    private Map<String, Object> data;

    public Builder id(String value) { id = value; return this; }
    public Builder type(String value) { type = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder data(Map<String, ?> value) { data = copy(value); return this; }
    public DeliveryEvent build() {
      return new DeliveryEvent(
          required("id", id), required("type", type), required("createdAt", createdAt), required("data", data),
          additionalProperties());
    }
  }
}
