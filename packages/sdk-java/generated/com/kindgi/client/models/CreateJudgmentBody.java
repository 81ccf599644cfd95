// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: reason, judgeClassId, participantId.
 * @param participantId The end user who judged.
 */
@JsonDeserialize(builder = CreateJudgmentBody.Builder.class)
public record CreateJudgmentBody(
    String runId, JudgedItem item, Verdict verdict, String reason, String judgeClassId, String participantId,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;
    private JudgedItem item;
    private Verdict verdict;
    private String reason;
    private String judgeClassId;
    private String participantId;

    public Builder runId(String value) { runId = value; return this; }
    public Builder item(JudgedItem value) { item = value; return this; }
    public Builder verdict(Verdict value) { verdict = value; return this; }
    public Builder reason(String value) { reason = value; return this; }
    public Builder judgeClassId(String value) { judgeClassId = value; return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public CreateJudgmentBody build() {
      return new CreateJudgmentBody(
          required("runId", runId), required("item", item), required("verdict", verdict), reason, judgeClassId,
          participantId, additionalProperties());
    }
  }
}
