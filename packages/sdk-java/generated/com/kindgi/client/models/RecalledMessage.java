// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** @param score Higher is better. */
@JsonDeserialize(builder = RecalledMessage.Builder.class)
public record RecalledMessage(
    String conversationId, Message message, double score,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String conversationId;
    private Message message;
    private Double score;

    public Builder conversationId(String value) { conversationId = value; return this; }
    public Builder message(Message value) { message = value; return this; }
    public Builder score(double value) { score = value; return this; }
    public RecalledMessage build() {
      return new RecalledMessage(
          required("conversationId", conversationId), required("message", message), required("score", score),
          additionalProperties());
    }
  }
}
