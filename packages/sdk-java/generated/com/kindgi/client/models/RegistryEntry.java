// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: version, orgId, unregisteredAt.
 * @param recordId Its id in the retention list and the audit trail.
 */
@JsonDeserialize(builder = RegistryEntry.Builder.class)
public record RegistryEntry(
    RegistryDomain domain, String id, String recordId, String version, String orgId, Map<String, Object> spec,
    Instant createdAt, Instant unregisteredAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private RegistryDomain domain;
    private String id;
    private String recordId;
    private String version;
    private String orgId;
    private Map<String, Object> spec;
    private Instant createdAt;
    private Instant unregisteredAt;

    public Builder domain(RegistryDomain value) { domain = value; return this; }
    public Builder id(String value) { id = value; return this; }
    public Builder recordId(String value) { recordId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder orgId(String value) { orgId = value; return this; }
    public Builder spec(Map<String, ?> value) { spec = copy(value); return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder unregisteredAt(Instant value) { unregisteredAt = value; return this; }
    public RegistryEntry build() {
      return new RegistryEntry(
          required("domain", domain), required("id", id), required("recordId", recordId), version, orgId,
          required("spec", spec), required("createdAt", createdAt), unregisteredAt, additionalProperties());
    }
  }
}
