// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: description, unregisteredAt. */
@JsonDeserialize(builder = Policy.Builder.class)
public record Policy(
    String id, String tenantId, String version, PolicyKind kind, String description, Map<String, Object> spec,
    Instant unregisteredAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private String version;
    private PolicyKind kind;
    private String description;
    private Map<String, Object> spec;
    private Instant unregisteredAt;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder kind(PolicyKind value) { kind = value; return this; }
    public Builder description(String value) { description = value; return this; }
    public Builder spec(Map<String, ?> value) { spec = copy(value); return this; }
    public Builder unregisteredAt(Instant value) { unregisteredAt = value; return this; }
    public Policy build() {
      return new Policy(
          required("id", id), required("tenantId", tenantId), required("version", version), required("kind", kind),
          description, required("spec", spec), unregisteredAt, additionalProperties());
    }
  }
}
