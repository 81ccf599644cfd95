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
 * The field of the event that holds a person's id. Their erasure then reaches the run.
 * May be null: optional.
 * @param pointer A JSON Pointer, such as <code>/customer/id</code>.
 * @param optional Accept an event that lacks the field. No erasure finds its run.
 */
@JsonDeserialize(builder = WebhookSubject.Builder.class)
public record WebhookSubject(
    Kind kind, String pointer, Boolean optional, Map<String, Object> additionalProperties) implements Model {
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
    private String pointer;
    private Boolean optional;

    public Builder kind(Kind value) { kind = value; return this; }
    public Builder pointer(String value) { pointer = value; return this; }
    public Builder optional(boolean value) { optional = value; return this; }
    public WebhookSubject build() {
      return new WebhookSubject(required("kind", kind), required("pointer", pointer), optional, additionalProperties());
    }
  }
}
