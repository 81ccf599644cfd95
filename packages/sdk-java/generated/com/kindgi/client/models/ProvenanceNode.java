// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: actor, contentHash, contentRef, attributes. */
@JsonDeserialize(builder = ProvenanceNode.Builder.class)
public record ProvenanceNode(
    String id, String kind, Instant timestamp, Object actor, String contentHash, String contentRef,
    Map<String, Object> attributes, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String kind;
    private Instant timestamp;
    private Object actor;
    private String contentHash;
    private String contentRef;
    private Map<String, Object> attributes;

    public Builder id(String value) { id = value; return this; }
    public Builder kind(String value) { kind = value; return this; }
    public Builder timestamp(Instant value) { timestamp = value; return this; }
    public Builder actor(Object value) { actor = value; return this; }
    public Builder contentHash(String value) { contentHash = value; return this; }
    public Builder contentRef(String value) { contentRef = value; return this; }
    public Builder attributes(Map<String, ?> value) { attributes = copy(value); return this; }
    public ProvenanceNode build() {
      return new ProvenanceNode(
          required("id", id), required("kind", kind), required("timestamp", timestamp), actor, contentHash, contentRef,
          attributes, additionalProperties());
    }
  }
}
