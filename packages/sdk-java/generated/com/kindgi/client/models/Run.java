// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: projectId, agent, trigger, parentRunId, replayOf, evalRunId, output, failureMessage, failure,
 * completedAt, contentErasedAt.
 * @param flowId <code>agent.turn</code> for an agent's run.
 * @param contentErasedAt When an erasure took its input, output and records.
 */
@JsonDeserialize(builder = Run.Builder.class)
public record Run(
    String id, String tenantId, String projectId, String flowId, String flowVersion, RunAgent agent,
    RunTrigger trigger, RunStatus status, boolean dryRun, String parentRunId, String replayOf, String evalRunId,
    Object output, String failureMessage, RunFailure failure, Instant createdAt, Instant updatedAt,
    Instant completedAt, Instant contentErasedAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private String projectId;
    private String flowId;
    private String flowVersion;
    private RunAgent agent;
    private RunTrigger trigger;
    private RunStatus status;
    private Boolean dryRun;
    private String parentRunId;
    private String replayOf;
    private String evalRunId;
    private Object output;
    private String failureMessage;
    private RunFailure failure;
    private Instant createdAt;
    private Instant updatedAt;
    private Instant completedAt;
    private Instant contentErasedAt;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder flowId(String value) { flowId = value; return this; }
    public Builder flowVersion(String value) { flowVersion = value; return this; }
    public Builder agent(RunAgent value) { agent = value; return this; }
    public Builder trigger(RunTrigger value) { trigger = value; return this; }
    public Builder status(RunStatus value) { status = value; return this; }
    public Builder dryRun(boolean value) { dryRun = value; return this; }
    public Builder parentRunId(String value) { parentRunId = value; return this; }
    public Builder replayOf(String value) { replayOf = value; return this; }
    public Builder evalRunId(String value) { evalRunId = value; return this; }
    public Builder output(Object value) { output = value; return this; }
    public Builder failureMessage(String value) { failureMessage = value; return this; }
    public Builder failure(RunFailure value) { failure = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder updatedAt(Instant value) { updatedAt = value; return this; }
    public Builder completedAt(Instant value) { completedAt = value; return this; }
    public Builder contentErasedAt(Instant value) { contentErasedAt = value; return this; }
    public Run build() {
      return new Run(
          required("id", id), required("tenantId", tenantId), projectId, required("flowId", flowId),
          required("flowVersion", flowVersion), agent, trigger, required("status", status), required("dryRun", dryRun),
          parentRunId, replayOf, evalRunId, output, failureMessage, failure, required("createdAt", createdAt),
          required("updatedAt", updatedAt), completedAt, contentErasedAt, additionalProperties());
    }
  }
}
