// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * The query of <code>cost.records.list</code>.
 * May be null: runId, conversationId, agentId, category, from, to, limit, cursor.
 * @param from Recorded at this time or later.
 * @param to Recorded before this time.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = CostRecordsListParams.Builder.class)
public record CostRecordsListParams(
    String runId, String conversationId, String agentId, String category, Instant from, Instant to, Long limit,
    String cursor, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;
    private String conversationId;
    private String agentId;
    private String category;
    private Instant from;
    private Instant to;
    private Long limit;
    private String cursor;

    public Builder runId(String value) { runId = value; return this; }
    public Builder conversationId(String value) { conversationId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder category(String value) { category = value; return this; }
    public Builder from(Instant value) { from = value; return this; }
    public Builder to(Instant value) { to = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public CostRecordsListParams build() {
      return new CostRecordsListParams(
          runId, conversationId, agentId, category, from, to, limit, cursor, additionalProperties());
    }
  }
}
