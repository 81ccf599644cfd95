// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: content, runId.
 * @param content Text or an object.
 */
@JsonDeserialize(builder = Message.Builder.class)
public record Message(
    long sequence, MessageRole role, @JsonInclude Object content, String runId, Instant createdAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long sequence;
    private MessageRole role;
    private Object content;
    private String runId;
    private Instant createdAt;

    public Builder sequence(long value) { sequence = value; return this; }
    public Builder role(MessageRole value) { role = value; return this; }
    public Builder content(Object value) { content = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Message build() {
      return new Message(
          required("sequence", sequence), required("role", role), content, runId, required("createdAt", createdAt),
          additionalProperties());
    }
  }
}
