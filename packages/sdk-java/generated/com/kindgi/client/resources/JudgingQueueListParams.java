// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.models.JudgingState;
import java.util.Map;

/**
 * The query of <code>judgingQueue.list</code>.
 * May be null: state, agentId, ruleId, judgeClassId, limit, cursor.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = JudgingQueueListParams.Builder.class)
public record JudgingQueueListParams(
    JudgingState state, String agentId, String ruleId, String judgeClassId, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private JudgingState state;
    private String agentId;
    private String ruleId;
    private String judgeClassId;
    private Long limit;
    private String cursor;

    public Builder state(JudgingState value) { state = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder ruleId(String value) { ruleId = value; return this; }
    public Builder judgeClassId(String value) { judgeClassId = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public JudgingQueueListParams build() {
      return new JudgingQueueListParams(state, agentId, ruleId, judgeClassId, limit, cursor, additionalProperties());
    }
  }
}
