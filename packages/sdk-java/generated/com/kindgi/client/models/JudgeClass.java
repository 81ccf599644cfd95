// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: description, unregisteredAt. */
@JsonDeserialize(builder = JudgeClass.Builder.class)
public record JudgeClass(
    String id, String tenantId, JudgeClassScope scope, String name, double weight, String description,
    Instant createdAt, Instant updatedAt, Instant unregisteredAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private JudgeClassScope scope;
    private String name;
    private Double weight;
    private String description;
    private Instant createdAt;
    private Instant updatedAt;
    private Instant unregisteredAt;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder scope(JudgeClassScope value) { scope = value; return this; }
    public Builder name(String value) { name = value; return this; }
    public Builder weight(double value) { weight = value; return this; }
    public Builder description(String value) { description = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder updatedAt(Instant value) { updatedAt = value; return this; }
    public Builder unregisteredAt(Instant value) { unregisteredAt = value; return this; }
    public JudgeClass build() {
      return new JudgeClass(
          required("id", id), required("tenantId", tenantId), required("scope", scope), required("name", name),
          required("weight", weight), description, required("createdAt", createdAt), required("updatedAt", updatedAt),
          unregisteredAt, additionalProperties());
    }
  }
}
