// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: description, tenantId.
 * @param spec For <code>retention</code>, a RetentionPolicySpec, bare or as <code>{ v: 1, doc }</code>. It is
 * given back as it was sent.
 */
@JsonDeserialize(builder = PublishPolicyBody.Builder.class)
public record PublishPolicyBody(
    String id, String version, PolicyKind kind, Map<String, Object> spec, String description, String tenantId,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String version;
    private PolicyKind kind;
    private Map<String, Object> spec;
    private String description;
    private String tenantId;

    public Builder id(String value) { id = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder kind(PolicyKind value) { kind = value; return this; }
    public Builder spec(Map<String, ?> value) { spec = copy(value); return this; }
    public Builder description(String value) { description = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public PublishPolicyBody build() {
      return new PublishPolicyBody(
          required("id", id), required("version", version), required("kind", kind), required("spec", spec), description,
          tenantId, additionalProperties());
    }
  }
}
