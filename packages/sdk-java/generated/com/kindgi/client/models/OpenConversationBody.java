// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: participantId, title, projectId, scope, metadata.
 * @param participantId The end user. An erasure finds the conversation by it.
 */
@JsonDeserialize(builder = OpenConversationBody.Builder.class)
public record OpenConversationBody(
    String agentId, String agentVersion, String participantId, String title, String projectId, FactScope scope,
    Map<String, Object> metadata, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String agentId;
    private String agentVersion;
    private String participantId;
    private String title;
    private String projectId;
    private FactScope scope;
    private Map<String, Object> metadata;

    public Builder agentId(String value) { agentId = value; return this; }
    public Builder agentVersion(String value) { agentVersion = value; return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public Builder title(String value) { title = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder scope(FactScope value) { scope = value; return this; }
    public Builder metadata(Map<String, ?> value) { metadata = copy(value); return this; }
    public OpenConversationBody build() {
      return new OpenConversationBody(
          required("agentId", agentId), required("agentVersion", agentVersion), participantId, title, projectId, scope,
          metadata, additionalProperties());
    }
  }
}
