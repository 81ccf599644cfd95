// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * A message of the run's conversation.
 * May be null: content, embedding.
 * @param content Text or an object.
 */
@JsonDeserialize(builder = MessageRecord.Builder.class)
public record MessageRecord(
    String type, MessageRole role, @JsonInclude Object content, List<Double> embedding,
    Map<String, Object> additionalProperties) implements Model, RunRecord {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type = "message";
    private MessageRole role;
    private Object content;
    private List<Double> embedding;

    public Builder role(MessageRole value) { role = value; return this; }
    public Builder content(Object value) { content = value; return this; }
    public Builder embedding(List<Double> value) { embedding = copy(value); return this; }
    public MessageRecord build() {
      return new MessageRecord(
          required("type", type), required("role", role), content, embedding, additionalProperties());
    }
  }
}
