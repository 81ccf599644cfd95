// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * The query of <code>compliance.evidence.list</code>.
 * May be null: kind, runId, agentId, flowId, from, to, limit, cursor.
 * @param from Inclusive.
 * @param to Inclusive.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = ComplianceEvidenceListParams.Builder.class)
public record ComplianceEvidenceListParams(
    String kind, String runId, String agentId, String flowId, Instant from, Instant to, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String kind;
    private String runId;
    private String agentId;
    private String flowId;
    private Instant from;
    private Instant to;
    private Long limit;
    private String cursor;

    public Builder kind(String value) { kind = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder flowId(String value) { flowId = value; return this; }
    public Builder from(Instant value) { from = value; return this; }
    public Builder to(Instant value) { to = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public ComplianceEvidenceListParams build() {
      return new ComplianceEvidenceListParams(
          kind, runId, agentId, flowId, from, to, limit, cursor, additionalProperties());
    }
  }
}
