// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * May be null: agentId, agentVersion, closedAt, closedBy, reason.
 * @param wantedClassIds It closes as <code>judged</code> once each of these has judged the run.
 * @param anyJudgment One of its rules asks for no class.
 */
@JsonDeserialize(builder = JudgingItem.Builder.class)
public record JudgingItem(
    String runId, String projectId, String flowId, String agentId, String agentVersion, RunStatus runStatus,
    Instant completedAt, List<JudgingRuleRef> rules, List<String> wantedClassIds, boolean anyJudgment,
    JudgingProgress progress, JudgingState state, JudgingActions can, Instant addedAt, Instant closedAt,
    String closedBy, String reason, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;
    private String projectId;
    private String flowId;
    private String agentId;
    private String agentVersion;
    private RunStatus runStatus;
    private Instant completedAt;
    private List<JudgingRuleRef> rules;
    private List<String> wantedClassIds;
    private Boolean anyJudgment;
    private JudgingProgress progress;
    private JudgingState state;
    private JudgingActions can;
    private Instant addedAt;
    private Instant closedAt;
    private String closedBy;
    private String reason;

    public Builder runId(String value) { runId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder flowId(String value) { flowId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder agentVersion(String value) { agentVersion = value; return this; }
    public Builder runStatus(RunStatus value) { runStatus = value; return this; }
    public Builder completedAt(Instant value) { completedAt = value; return this; }
    public Builder rules(List<JudgingRuleRef> value) { rules = copy(value); return this; }
    public Builder wantedClassIds(List<String> value) { wantedClassIds = copy(value); return this; }
    public Builder anyJudgment(boolean value) { anyJudgment = value; return this; }
    public Builder progress(JudgingProgress value) { progress = value; return this; }
    public Builder state(JudgingState value) { state = value; return this; }
    public Builder can(JudgingActions value) { can = value; return this; }
    public Builder addedAt(Instant value) { addedAt = value; return this; }
    public Builder closedAt(Instant value) { closedAt = value; return this; }
    public Builder closedBy(String value) { closedBy = value; return this; }
    public Builder reason(String value) { reason = value; return this; }
    public JudgingItem build() {
      return new JudgingItem(
          required("runId", runId), required("projectId", projectId), required("flowId", flowId), agentId, agentVersion,
          required("runStatus", runStatus), required("completedAt", completedAt), required("rules", rules),
          required("wantedClassIds", wantedClassIds), required("anyJudgment", anyJudgment),
          required("progress", progress), required("state", state), required("can", can), required("addedAt", addedAt),
          closedAt, closedBy, reason, additionalProperties());
    }
  }
}
