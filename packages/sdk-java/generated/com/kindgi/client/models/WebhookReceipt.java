// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/** May be null: fireId, duplicate, skipped. */
@JsonDeserialize(builder = WebhookReceipt.Builder.class)
public record WebhookReceipt(
    String fireId, Boolean duplicate, Skipped skipped,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Skipped extends WireEnum {
    public static final Skipped PAUSED = new Skipped("paused");

    private static final List<Skipped> known = List.of(PAUSED);

    private Skipped(String value) { super(value); }
    public static List<Skipped> values() { return known; }
    @JsonCreator
    public static Skipped of(String value) { return find(known, value, Skipped::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String fireId;
    private Boolean duplicate;
    private Skipped skipped;

    public Builder fireId(String value) { fireId = value; return this; }
    public Builder duplicate(boolean value) { duplicate = value; return this; }
    public Builder skipped(Skipped value) { skipped = value; return this; }
    public WebhookReceipt build() { return new WebhookReceipt(fireId, duplicate, skipped, additionalProperties()); }
  }
}
