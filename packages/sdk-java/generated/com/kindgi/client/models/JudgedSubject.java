// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/** The agent or flow that made the run. */
@JsonDeserialize(builder = JudgedSubject.Builder.class)
public record JudgedSubject(
    Kind kind, String id, String version, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Kind extends WireEnum {
    public static final Kind AGENT = new Kind("agent");
    public static final Kind FLOW = new Kind("flow");

    private static final List<Kind> known = List.of(AGENT, FLOW);

    private Kind(String value) { super(value); }
    public static List<Kind> values() { return known; }
    @JsonCreator
    public static Kind of(String value) { return find(known, value, Kind::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Kind kind;
    private String id;
    private String version;

    public Builder kind(Kind value) { kind = value; return this; }
    public Builder id(String value) { id = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public JudgedSubject build() {
      return new JudgedSubject(
          required("kind", kind), required("id", id), required("version", version), additionalProperties());
    }
  }
}
