// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * Give <code>agentId</code> or <code>flowId</code>.
 * May be null: agentId, flowId, projectId, maxCases.
 * @param maxCases 1000 unless given.
 */
@JsonDeserialize(builder = BuildTestSetBody.Builder.class)
public record BuildTestSetBody(
    String version, String agentId, String flowId, String projectId, Long maxCases,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String version;
    private String agentId;
    private String flowId;
    private String projectId;
    private Long maxCases;

    public Builder version(String value) { version = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public Builder flowId(String value) { flowId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder maxCases(long value) { maxCases = value; return this; }
    public BuildTestSetBody build() {
      return new BuildTestSetBody(
          required("version", version), agentId, flowId, projectId, maxCases, additionalProperties());
    }
  }
}
