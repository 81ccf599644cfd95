// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * How an agent's turn went. An erasure clears <code>failureDetail</code> and <code>violations</code>.
 * May be null: failureCode, failureDetail, violations, supervisorId.
 * @param supervisorId What observed the turn. <code>app</code> unless given.
 */
@JsonDeserialize(builder = ObservationRecord.Builder.class)
public record ObservationRecord(
    String type, ObservationStatus status, String failureCode, String failureDetail,
    List<Map<String, Object>> violations, String supervisorId,
    Map<String, Object> additionalProperties) implements Model, RunRecord {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type = "observation";
    private ObservationStatus status;
    private String failureCode;
    private String failureDetail;
    private List<Map<String, Object>> violations;
    private String supervisorId;

    public Builder status(ObservationStatus value) { status = value; return this; }
    public Builder failureCode(String value) { failureCode = value; return this; }
    public Builder failureDetail(String value) { failureDetail = value; return this; }
    public Builder violations(List<Map<String, Object>> value) { violations = copy(value); return this; }
    public Builder supervisorId(String value) { supervisorId = value; return this; }
    public ObservationRecord build() {
      return new ObservationRecord(
          required("type", type), required("status", status), failureCode, failureDetail, violations, supervisorId,
          additionalProperties());
    }
  }
}
