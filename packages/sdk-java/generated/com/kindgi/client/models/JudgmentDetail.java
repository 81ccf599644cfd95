// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: reason, judgeClassId, participantId, itemValue.
 * @param itemValue What <code>item.pointer</code> selects in the output.
 */
@JsonDeserialize(builder = JudgmentDetail.Builder.class)
public record JudgmentDetail(
    String id, String tenantId, String projectId, String runId, JudgedSubject subject, JudgedItem item,
    Verdict verdict, String reason, String judgeClassId, Judge assertedBy, String participantId,
    Instant createdAt, JudgedRun run, Object itemValue,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private String projectId;
    private String runId;
    private JudgedSubject subject;
    private JudgedItem item;
    private Verdict verdict;
    private String reason;
    private String judgeClassId;
    private Judge assertedBy;
    private String participantId;
    private Instant createdAt;
    private JudgedRun run;
    private Object itemValue;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder subject(JudgedSubject value) { subject = value; return this; }
    public Builder item(JudgedItem value) { item = value; return this; }
    public Builder verdict(Verdict value) { verdict = value; return this; }
    public Builder reason(String value) { reason = value; return this; }
    public Builder judgeClassId(String value) { judgeClassId = value; return this; }
    public Builder assertedBy(Judge value) { assertedBy = value; return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder run(JudgedRun value) { run = value; return this; }
    public Builder itemValue(Object value) { itemValue = value; return this; }
    public JudgmentDetail build() {
      return new JudgmentDetail(
          required("id", id), required("tenantId", tenantId), required("projectId", projectId),
          required("runId", runId), required("subject", subject), required("item", item), required("verdict", verdict),
          reason, judgeClassId, required("assertedBy", assertedBy), participantId, required("createdAt", createdAt),
          required("run", run), itemValue, additionalProperties());
    }
  }
}
