// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: reason, judgeClassId, participantId. */
@JsonDeserialize(builder = Judgment.Builder.class)
public record Judgment(
    String id, String tenantId, String projectId, String runId, JudgedSubject subject, JudgedItem item,
    Verdict verdict, String reason, String judgeClassId, Judge assertedBy, String participantId,
    Instant createdAt, Map<String, Object> additionalProperties) implements Model {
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
    public Judgment build() {
      return new Judgment(
          required("id", id), required("tenantId", tenantId), required("projectId", projectId),
          required("runId", runId), required("subject", subject), required("item", item), required("verdict", verdict),
          reason, judgeClassId, required("assertedBy", assertedBy), participantId, required("createdAt", createdAt),
          additionalProperties());
    }
  }
}
