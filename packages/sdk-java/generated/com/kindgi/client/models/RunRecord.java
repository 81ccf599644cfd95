// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Map;

@JsonTypeInfo(
    use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.EXISTING_PROPERTY, property = "type", visible = true,
    defaultImpl = RunRecord.Other.class)
@JsonSubTypes({
  @JsonSubTypes.Type(name = "message", value = MessageRecord.class),
  @JsonSubTypes.Type(name = "journal", value = JournalRecord.class),
  @JsonSubTypes.Type(name = "snapshot", value = SnapshotRecord.class),
  @JsonSubTypes.Type(name = "provenance", value = ProvenanceRecord.class),
  @JsonSubTypes.Type(name = "observation", value = ObservationRecord.class),
  @JsonSubTypes.Type(name = "model-call", value = ModelCallRecord.class),
  @JsonSubTypes.Type(name = "delivery", value = DeliveryRecord.class),
  @JsonSubTypes.Type(name = "guardrail-violation", value = GuardrailViolationRecord.class),
})
public sealed interface RunRecord permits
    MessageRecord, JournalRecord, SnapshotRecord, ProvenanceRecord, ObservationRecord, ModelCallRecord,
    DeliveryRecord, GuardrailViolationRecord, RunRecord.Other {
  /** Any kind as its JSON, such as one that is newer than this client. */
  record Other(@JsonValue Map<String, Object> fields) implements RunRecord {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING) public Other {}
  }
}
