// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.time.Instant;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = MemoryLogEntry.Builder.class)
public record MemoryLogEntry(
    String id, Action action, long version, String actor, Instant createdAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Action extends WireEnum {
    public static final Action WRITE = new Action("write");
    public static final Action SUPERSEDE = new Action("supersede");
    public static final Action VERIFY = new Action("verify");
    public static final Action DELETE = new Action("delete");
    public static final Action HOLD = new Action("hold");
    public static final Action RELEASE = new Action("release");

    private static final List<Action> known = List.of(WRITE, SUPERSEDE, VERIFY, DELETE, HOLD, RELEASE);

    private Action(String value) { super(value); }
    public static List<Action> values() { return known; }
    @JsonCreator
    public static Action of(String value) { return find(known, value, Action::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private Action action;
    private Long version;
    private String actor;
    private Instant createdAt;

    public Builder id(String value) { id = value; return this; }
    public Builder action(Action value) { action = value; return this; }
    public Builder version(long value) { version = value; return this; }
    public Builder actor(String value) { actor = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public MemoryLogEntry build() {
      return new MemoryLogEntry(
          required("id", id), required("action", action), required("version", version), required("actor", actor),
          required("createdAt", createdAt), additionalProperties());
    }
  }
}
