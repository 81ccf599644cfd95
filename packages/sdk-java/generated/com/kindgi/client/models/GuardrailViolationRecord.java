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
 * A guardrail blocked a step's answer, or let it through with a violation. It makes one audit event per
 * guardrail, run and step, and takes no text.
 */
@JsonDeserialize(builder = GuardrailViolationRecord.Builder.class)
public record GuardrailViolationRecord(
    String type, String guardrailId, String nodeId, Outcome outcome,
    Map<String, Object> additionalProperties) implements Model, RunRecord {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Outcome extends WireEnum {
    public static final Outcome BLOCKED = new Outcome("blocked");
    public static final Outcome ALLOWED = new Outcome("allowed");

    private static final List<Outcome> known = List.of(BLOCKED, ALLOWED);

    private Outcome(String value) { super(value); }
    public static List<Outcome> values() { return known; }
    @JsonCreator
    public static Outcome of(String value) { return find(known, value, Outcome::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type = "guardrail-violation";
    private String guardrailId;
    private String nodeId;
    private Outcome outcome;

    public Builder guardrailId(String value) { guardrailId = value; return this; }
    public Builder nodeId(String value) { nodeId = value; return this; }
    public Builder outcome(Outcome value) { outcome = value; return this; }
    public GuardrailViolationRecord build() {
      return new GuardrailViolationRecord(
          required("type", type), required("guardrailId", guardrailId), required("nodeId", nodeId),
          required("outcome", outcome), additionalProperties());
    }
  }
}
