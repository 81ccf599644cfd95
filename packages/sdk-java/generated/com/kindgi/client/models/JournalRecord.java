// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * A step of the run. <code>kind</code> and <code>nodeId</code> outlive an erasure, so keep people's words in
 * <code>payload</code>.
 * May be null: nodeId, payload.
 * @param kind The server writes the <code>run.*</code> and <code>wait.*</code> kinds itself.
 */
@JsonDeserialize(builder = JournalRecord.Builder.class)
public record JournalRecord(
    String type, String kind, String nodeId, Object payload,
    Map<String, Object> additionalProperties) implements Model, RunRecord {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type = "journal";
    private String kind;
    private String nodeId;
    private Object payload;

    public Builder kind(String value) { kind = value; return this; }
    public Builder nodeId(String value) { nodeId = value; return this; }
    public Builder payload(Object value) { payload = value; return this; }
    public JournalRecord build() {
      return new JournalRecord(required("type", type), required("kind", kind), nodeId, payload, additionalProperties());
    }
  }
}
