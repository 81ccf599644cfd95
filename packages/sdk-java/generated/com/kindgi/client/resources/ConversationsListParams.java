// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.models.ConversationStatus;
import java.util.Map;

/**
 * The query of <code>conversations.list</code>.
 * May be null: status, agentId, limit, cursor.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = ConversationsListParams.Builder.class)
public record ConversationsListParams(
    ConversationStatus status, String agentId, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private ConversationStatus status;
    private String agentId;
    private Long limit;
    private String cursor;

    public Builder status(ConversationStatus value) { status = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public ConversationsListParams build() {
      return new ConversationsListParams(status, agentId, limit, cursor, additionalProperties());
    }
  }
}
