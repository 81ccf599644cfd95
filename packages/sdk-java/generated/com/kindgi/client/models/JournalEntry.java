// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: nodeId, payload. */
@JsonDeserialize(builder = JournalEntry.Builder.class)
public record JournalEntry(
    long sequence, String kind, String nodeId, Object payload, Instant timestamp,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long sequence;
    private String kind;
    private String nodeId;
    private Object payload;
    private Instant timestamp;

    public Builder sequence(long value) { sequence = value; return this; }
    public Builder kind(String value) { kind = value; return this; }
    public Builder nodeId(String value) { nodeId = value; return this; }
    public Builder payload(Object value) { payload = value; return this; }
    public Builder timestamp(Instant value) { timestamp = value; return this; }
    public JournalEntry build() {
      return new JournalEntry(
          required("sequence", sequence), required("kind", kind), nodeId, payload, required("timestamp", timestamp),
          additionalProperties());
    }
  }
}
