// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/** May be null: agentVersion. */
@JsonDeserialize(builder = FactAuthor.Builder.class)
public record FactAuthor(
    Kind kind, String id, String agentVersion, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Kind extends WireEnum {
    public static final Kind USER = new Kind("user");
    public static final Kind SERVICE = new Kind("service");
    public static final Kind AGENT = new Kind("agent");

    private static final List<Kind> known = List.of(USER, SERVICE, AGENT);

    private Kind(String value) { super(value); }
    public static List<Kind> values() { return known; }
    @JsonCreator
    public static Kind of(String value) { return find(known, value, Kind::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Kind kind;
    private String id;
    private String agentVersion;

    public Builder kind(Kind value) { kind = value; return this; }
    public Builder id(String value) { id = value; return this; }
    public Builder agentVersion(String value) { agentVersion = value; return this; }
    public FactAuthor build() {
      return new FactAuthor(required("kind", kind), required("id", id), agentVersion, additionalProperties());
    }
  }
}
