// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: projectId, metadata, participantId, openedBy, lastMessageAt, closedAt, unregisteredAt. */
@JsonDeserialize(builder = Conversation.Builder.class)
public record Conversation(
    String id, String tenantId, String projectId, String agentId, String agentVersion, String title,
    Map<String, Object> scope, Map<String, Object> metadata, String participantId, ConversationStatus status,
    long turnCount, String openedBy, Instant openedAt, Instant lastMessageAt, Instant closedAt,
    Instant unregisteredAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private String projectId;
    private String agentId;
    private String agentVersion;
    private String title;
    private Map<String, Object> scope;
    private Map<String, Object> metadata;
    private String participantId;
    private ConversationStatus status;
    private Long turnCount;
    private String openedBy;
    private Instant openedAt;
    private Instant lastMessageAt;
    private Instant closedAt;
    private Instant unregisteredAt;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder agentVersion(String value) { agentVersion = value; return this; }
    public Builder title(String value) { title = value; return this; }
    public Builder scope(Map<String, ?> value) { scope = copy(value); return this; }
    public Builder metadata(Map<String, ?> value) { metadata = copy(value); return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public Builder status(ConversationStatus value) { status = value; return this; }
    public Builder turnCount(long value) { turnCount = value; return this; }
    public Builder openedBy(String value) { openedBy = value; return this; }
    public Builder openedAt(Instant value) { openedAt = value; return this; }
    public Builder lastMessageAt(Instant value) { lastMessageAt = value; return this; }
    public Builder closedAt(Instant value) { closedAt = value; return this; }
    public Builder unregisteredAt(Instant value) { unregisteredAt = value; return this; }
    public Conversation build() {
      return new Conversation(
          required("id", id), required("tenantId", tenantId), projectId, required("agentId", agentId),
          required("agentVersion", agentVersion), required("title", title), required("scope", scope), metadata,
          participantId, required("status", status), required("turnCount", turnCount), openedBy,
          required("openedAt", openedAt), lastMessageAt, closedAt, unregisteredAt, additionalProperties());
    }
  }
}
