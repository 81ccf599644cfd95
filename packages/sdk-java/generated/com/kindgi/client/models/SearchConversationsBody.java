// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: limit, cursor. */
@JsonDeserialize(builder = SearchConversationsBody.Builder.class)
public record SearchConversationsBody(
    String participantId, Long limit, String cursor, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String participantId;
    private Long limit;
    private String cursor;

    public Builder participantId(String value) { participantId = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public SearchConversationsBody build() {
      return new SearchConversationsBody(required("participantId", participantId), limit, cursor, additionalProperties());
    }
  }
}
