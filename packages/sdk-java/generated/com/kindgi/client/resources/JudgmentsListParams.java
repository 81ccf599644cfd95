// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.models.Verdict;
import java.util.Map;

/**
 * The query of <code>judgments.list</code>.
 * May be null: runId, agentId, agentVersion, flowId, verdict, judgeClassId, participantId, limit, cursor.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = JudgmentsListParams.Builder.class)
public record JudgmentsListParams(
    String runId, String agentId, String agentVersion, String flowId, Verdict verdict, String judgeClassId,
    String participantId, Long limit, String cursor, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;
    private String agentId;
    private String agentVersion;
    private String flowId;
    private Verdict verdict;
    private String judgeClassId;
    private String participantId;
    private Long limit;
    private String cursor;

    public Builder runId(String value) { runId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder agentVersion(String value) { agentVersion = value; return this; }
    public Builder flowId(String value) { flowId = value; return this; }
    public Builder verdict(Verdict value) { verdict = value; return this; }
    public Builder judgeClassId(String value) { judgeClassId = value; return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public JudgmentsListParams build() {
      return new JudgmentsListParams(
          runId, agentId, agentVersion, flowId, verdict, judgeClassId, participantId, limit, cursor,
          additionalProperties());
    }
  }
}
