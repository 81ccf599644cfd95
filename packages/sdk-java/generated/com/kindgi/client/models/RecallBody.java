// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * May be null: query, embedding, participantId, limit.
 * @param participantId Search this person's conversations only.
 * @param limit 25 unless given.
 */
@JsonDeserialize(builder = RecallBody.Builder.class)
public record RecallBody(
    String query, List<Double> embedding, String participantId, Long limit,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String query;
    private List<Double> embedding;
    private String participantId;
    private Long limit;

    public Builder query(String value) { query = value; return this; }
    public Builder embedding(List<Double> value) { embedding = copy(value); return this; }
    public Builder participantId(String value) { participantId = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public RecallBody build() { return new RecallBody(query, embedding, participantId, limit, additionalProperties()); }
  }
}
