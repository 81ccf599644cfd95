// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * Give <code>agent</code> or <code>flow</code>. The name need not be registered.
 * May be null: agent, agentVersion, flow, flowVersion, input, conversationId, participantId, subjects,
 * parentRunId, replayOf, evalRunId, projectId, dryRun, leaseSeconds.
 * @param input Any JSON.
 * @param participantId The end user whom it serves. In a conversation, it must be that conversation's.
 * @param subjects Other people whom it is about.
 * @param leaseSeconds 300 unless given.
 */
@JsonDeserialize(builder = BeginRunBody.Builder.class)
public record BeginRunBody(
    String agent, String agentVersion, String flow, String flowVersion, @JsonInclude Object input,
    String conversationId, String participantId, List<Subject> subjects, String parentRunId, String replayOf,
    String evalRunId, String projectId, Boolean dryRun, Long leaseSeconds,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String agent;
    private String agentVersion;
    private String flow;
    private String flowVersion;
    private Object input;
    private String conversationId;
    private String participantId;
    private List<Subject> subjects;
    private String parentRunId;
    private String replayOf;
    private String evalRunId;
    private String projectId;
    private Boolean dryRun;
    private Long leaseSeconds;

    public Builder agent(String value) { agent = value; return this; }
    public Builder agentVersion(String value) { agentVersion = value; return this; }
    public Builder flow(String value) { flow = value; return this; }
    public Builder flowVersion(String value) { flowVersion = value; return this; }
    public Builder input(Object value) { input = value; return this; }
    public Builder conversationId(String value) { conversationId = value; return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public Builder subjects(List<Subject> value) { subjects = copy(value); return this; }
    public Builder parentRunId(String value) { parentRunId = value; return this; }
    public Builder replayOf(String value) { replayOf = value; return this; }
    public Builder evalRunId(String value) { evalRunId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder dryRun(boolean value) { dryRun = value; return this; }
    public Builder leaseSeconds(long value) { leaseSeconds = value; return this; }
    public BeginRunBody build() {
      return new BeginRunBody(
          agent, agentVersion, flow, flowVersion, input, conversationId, participantId, subjects, parentRunId, replayOf,
          evalRunId, projectId, dryRun, leaseSeconds, additionalProperties());
    }
  }
}
