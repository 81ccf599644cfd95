// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: keepUntil, keepDays, legalHold.
 * @param keepDays Counted from the first write. With <code>keepUntil</code>, the earlier applies.
 */
@JsonDeserialize(builder = FactRetention.Builder.class)
public record FactRetention(
    Instant keepUntil, Long keepDays, Boolean legalHold,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Instant keepUntil;
    private Long keepDays;
    private Boolean legalHold;

    public Builder keepUntil(Instant value) { keepUntil = value; return this; }
    public Builder keepDays(long value) { keepDays = value; return this; }
    public Builder legalHold(boolean value) { legalHold = value; return this; }
    public FactRetention build() { return new FactRetention(keepUntil, keepDays, legalHold, additionalProperties()); }
  }
}
