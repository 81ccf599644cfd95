// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** May be null: id, approvalId, decidedBy, rationale. */
@JsonDeserialize(builder = ApprovalDecision.Builder.class)
public record ApprovalDecision(
    String id, String approvalId, ApprovalVerdict decision, String reviewerId, String reviewerRoleAtDecision,
    String decidedBy, Instant decidedAt, String rationale,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String approvalId;
    private ApprovalVerdict decision;
    private String reviewerId;
    private String reviewerRoleAtDecision;
    private String decidedBy;
    private Instant decidedAt;
    private String rationale;

    public Builder id(String value) { id = value; return this; }
    public Builder approvalId(String value) { approvalId = value; return this; }
    public Builder decision(ApprovalVerdict value) { decision = value; return this; }
    public Builder reviewerId(String value) { reviewerId = value; return this; }
    public Builder reviewerRoleAtDecision(String value) { reviewerRoleAtDecision = value; return this; }
    public Builder decidedBy(String value) { decidedBy = value; return this; }
    public Builder decidedAt(Instant value) { decidedAt = value; return this; }
    public Builder rationale(String value) { rationale = value; return this; }
    public ApprovalDecision build() {
      return new ApprovalDecision(
          id, approvalId, required("decision", decision), required("reviewerId", reviewerId),
          required("reviewerRoleAtDecision", reviewerRoleAtDecision), decidedBy, required("decidedAt", decidedAt),
          rationale, additionalProperties());
    }
  }
}
