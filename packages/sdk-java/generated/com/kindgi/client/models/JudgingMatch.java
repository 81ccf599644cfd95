// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * Which completed runs a rule takes. Give <code>agentIds</code>, <code>flowIds</code> or neither. Replays and
 * eval runs never match.
 * May be null: agentIds, flowIds, versions, includeDryRuns.
 */
@JsonDeserialize(builder = JudgingMatch.Builder.class)
public record JudgingMatch(
    List<String> agentIds, List<String> flowIds, List<String> versions, Boolean includeDryRuns,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<String> agentIds;
    private List<String> flowIds;
    private List<String> versions;
    private Boolean includeDryRuns;

    public Builder agentIds(List<String> value) { agentIds = copy(value); return this; }
    public Builder flowIds(List<String> value) { flowIds = copy(value); return this; }
    public Builder versions(List<String> value) { versions = copy(value); return this; }
    public Builder includeDryRuns(boolean value) { includeDryRuns = value; return this; }
    public JudgingMatch build() {
      return new JudgingMatch(agentIds, flowIds, versions, includeDryRuns, additionalProperties());
    }
  }
}
