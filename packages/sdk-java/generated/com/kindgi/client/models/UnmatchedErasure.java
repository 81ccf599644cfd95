// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = UnmatchedErasure.Builder.class)
public record UnmatchedErasure(
    String id, Reason reason, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Reason extends WireEnum {
    public static final Reason NO_KEYED_HASH = new Reason("no-keyed-hash");
    public static final Reason UNKNOWN_KEY = new Reason("unknown-key");

    private static final List<Reason> known = List.of(NO_KEYED_HASH, UNKNOWN_KEY);

    private Reason(String value) { super(value); }
    public static List<Reason> values() { return known; }
    @JsonCreator
    public static Reason of(String value) { return find(known, value, Reason::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private Reason reason;

    public Builder id(String value) { id = value; return this; }
    public Builder reason(Reason value) { reason = value; return this; }
    public UnmatchedErasure build() {
      return new UnmatchedErasure(required("id", id), required("reason", reason), additionalProperties());
    }
  }
}
