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
 * A person. <code>participant</code> is an end user of your app; <code>external</code> is someone whom facts or
 * runs name as a subject.
 */
@JsonDeserialize(builder = ErasureSubject.Builder.class)
public record ErasureSubject(Kind kind, String id, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Kind extends WireEnum {
    public static final Kind PARTICIPANT = new Kind("participant");
    public static final Kind EXTERNAL = new Kind("external");

    private static final List<Kind> known = List.of(PARTICIPANT, EXTERNAL);

    private Kind(String value) { super(value); }
    public static List<Kind> values() { return known; }
    @JsonCreator
    public static Kind of(String value) { return find(known, value, Kind::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Kind kind;
    private String id;

    public Builder kind(Kind value) { kind = value; return this; }
    public Builder id(String value) { id = value; return this; }
    public ErasureSubject build() {
      return new ErasureSubject(required("kind", kind), required("id", id), additionalProperties());
    }
  }
}
