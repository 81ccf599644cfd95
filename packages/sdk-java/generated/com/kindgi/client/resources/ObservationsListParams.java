// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.models.ObservationStatus;
import java.time.Instant;
import java.util.Map;

/**
 * The query of <code>observations.list</code>.
 * May be null: agentId, conversationId, runId, status, since, until, limit, cursor.
 * @param since Observed at this time or later.
 * @param until Observed before this time.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = ObservationsListParams.Builder.class)
public record ObservationsListParams(
    String agentId, String conversationId, String runId, ObservationStatus status, Instant since, Instant until,
    Long limit, String cursor, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String agentId;
    private String conversationId;
    private String runId;
    private ObservationStatus status;
    private Instant since;
    private Instant until;
    private Long limit;
    private String cursor;

    public Builder agentId(String value) { agentId = value; return this; }
    public Builder conversationId(String value) { conversationId = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder status(ObservationStatus value) { status = value; return this; }
    public Builder since(Instant value) { since = value; return this; }
    public Builder until(Instant value) { until = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public ObservationsListParams build() {
      return new ObservationsListParams(
          agentId, conversationId, runId, status, since, until, limit, cursor, additionalProperties());
    }
  }
}
