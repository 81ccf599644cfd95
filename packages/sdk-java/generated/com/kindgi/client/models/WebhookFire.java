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

/**
 * May be null: runId, detail, duplicates.
 * @param detail Why it was skipped or refused.
 * @param duplicates How often it came again.
 */
@JsonDeserialize(builder = WebhookFire.Builder.class)
public record WebhookFire(
    String fireId, String triggerId, Instant firedAt, Outcome outcome, String runId, String detail,
    Long duplicates, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Outcome extends WireEnum {
    public static final Outcome PENDING = new Outcome("pending");
    public static final Outcome STARTED = new Outcome("started");
    public static final Outcome SKIPPED = new Outcome("skipped");
    public static final Outcome REFUSED = new Outcome("refused");
    public static final Outcome FAILED = new Outcome("failed");

    private static final List<Outcome> known = List.of(PENDING, STARTED, SKIPPED, REFUSED, FAILED);

    private Outcome(String value) { super(value); }
    public static List<Outcome> values() { return known; }
    @JsonCreator
    public static Outcome of(String value) { return find(known, value, Outcome::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String fireId;
    private String triggerId;
    private Instant firedAt;
    private Outcome outcome;
    private String runId;
    private String detail;
    private Long duplicates;

    public Builder fireId(String value) { fireId = value; return this; }
    public Builder triggerId(String value) { triggerId = value; return this; }
    public Builder firedAt(Instant value) { firedAt = value; return this; }
    public Builder outcome(Outcome value) { outcome = value; return this; }
    public Builder runId(String value) { runId = value; return this; }
    public Builder detail(String value) { detail = value; return this; }
    public Builder duplicates(long value) { duplicates = value; return this; }
    public WebhookFire build() {
      return new WebhookFire(
          required("fireId", fireId), required("triggerId", triggerId), required("firedAt", firedAt),
          required("outcome", outcome), runId, detail, duplicates, additionalProperties());
    }
  }
}
