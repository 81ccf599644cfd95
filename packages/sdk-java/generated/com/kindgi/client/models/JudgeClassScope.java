// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/**
 * Whose runs the class may judge. <code>agentId</code> goes with the kind <code>agent</code>.
 * May be null: projectId, agentId.
 */
@JsonDeserialize(builder = JudgeClassScope.Builder.class)
public record JudgeClassScope(
    Kind kind, String projectId, String agentId, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Kind extends WireEnum {
    public static final Kind TENANT = new Kind("tenant");
    public static final Kind PROJECT = new Kind("project");
    public static final Kind AGENT = new Kind("agent");

    private static final List<Kind> known = List.of(TENANT, PROJECT, AGENT);

    private Kind(String value) { super(value); }
    public static List<Kind> values() { return known; }
    @JsonCreator
    public static Kind of(String value) { return find(known, value, Kind::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Kind kind;
    private String projectId;
    private String agentId;

    public Builder kind(Kind value) { kind = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder agentId(String value) { agentId = value; return this; }
    public JudgeClassScope build() {
      return new JudgeClassScope(required("kind", kind), projectId, agentId, additionalProperties());
    }
  }
}
