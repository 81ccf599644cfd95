// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: kind, runId, agentId, flowId, from, to.
 * @param from Inclusive.
 * @param to Inclusive.
 */
@JsonDeserialize(builder = EvidenceFilter.Builder.class)
public record EvidenceFilter(
    String kind, String runId, String agentId, String flowId, Instant from, Instant to,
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

    public Builder kind(String value) { kind = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder flowId(String value) { flowId = value; return this; }
    public Builder from(Instant value) { from = value; return this; }
    public Builder to(Instant value) { to = value; return this; }
    public EvidenceFilter build() {
      return new EvidenceFilter(kind, runId, agentId, flowId, from, to, additionalProperties());
    }
  }
}
