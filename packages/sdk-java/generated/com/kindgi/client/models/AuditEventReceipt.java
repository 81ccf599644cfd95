// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

@JsonDeserialize(builder = AuditEventReceipt.Builder.class)
public record AuditEventReceipt(
    String id, String kind, Instant timestamp, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String kind;
    private Instant timestamp;

    public Builder id(String value) { id = value; return this; }
    public Builder kind(String value) { kind = value; return this; }
    public Builder timestamp(Instant value) { timestamp = value; return this; }
    public AuditEventReceipt build() {
      return new AuditEventReceipt(
          required("id", id), required("kind", kind), required("timestamp", timestamp), additionalProperties());
    }
  }
}
