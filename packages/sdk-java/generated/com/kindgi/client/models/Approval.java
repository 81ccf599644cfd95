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
 * May be null: title, provenanceRef, waitTokenId, requestedBy, decision, withdrawnBecause, decidedAt.
 * @param subjectKind <code>memory-fact</code> for the review of a fact that was written from erased words.
 * @param subjectRef What is to be decided. Empty once erased.
 */
@JsonDeserialize(builder = Approval.Builder.class)
public record Approval(
    String id, String tenantId, String subjectKind, Map<String, Object> subjectRef, String title,
    RequiredRole requiredRole, ApprovalStatus status, RunRef provenanceRef, String waitTokenId,
    String requestedBy, ApprovalDecision decision, WithdrawnBecause withdrawnBecause, Instant createdAt,
    Instant updatedAt, Instant decidedAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class RequiredRole extends WireEnum {
    public static final RequiredRole STANDARD = new RequiredRole("standard");
    public static final RequiredRole SENIOR = new RequiredRole("senior");
    public static final RequiredRole ADMIN = new RequiredRole("admin");

    private static final List<RequiredRole> known = List.of(STANDARD, SENIOR, ADMIN);

    private RequiredRole(String value) { super(value); }
    public static List<RequiredRole> values() { return known; }
    @JsonCreator
    public static RequiredRole of(String value) { return find(known, value, RequiredRole::new); }
  }

  public static final class WithdrawnBecause extends WireEnum {
    public static final WithdrawnBecause RUN_CANCELLED = new WithdrawnBecause("run-cancelled");
    public static final WithdrawnBecause RUN_ENDED = new WithdrawnBecause("run-ended");

    private static final List<WithdrawnBecause> known = List.of(RUN_CANCELLED, RUN_ENDED);

    private WithdrawnBecause(String value) { super(value); }
    public static List<WithdrawnBecause> values() { return known; }
    @JsonCreator
    public static WithdrawnBecause of(String value) { return find(known, value, WithdrawnBecause::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String tenantId;
    private String subjectKind;
    private Map<String, Object> subjectRef;
    private String title;
    private RequiredRole requiredRole;
    private ApprovalStatus status;
    private RunRef provenanceRef;
    private String waitTokenId;
    private String requestedBy;
    private ApprovalDecision decision;
    private WithdrawnBecause withdrawnBecause;
    private Instant createdAt;
    private Instant updatedAt;
    private Instant decidedAt;

    public Builder id(String value) { id = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder subjectKind(String value) { subjectKind = value; return this; }
    public Builder subjectRef(Map<String, ?> value) { subjectRef = copy(value); return this; }
    public Builder title(String value) { title = value; return this; }
    public Builder requiredRole(RequiredRole value) { requiredRole = value; return this; }
    public Builder status(ApprovalStatus value) { status = value; return this; }
    public Builder provenanceRef(RunRef value) { provenanceRef = value; return this; }
    public Builder waitTokenId(String value) { waitTokenId = value; return this; }
    public Builder requestedBy(String value) { requestedBy = value; return this; }
    public Builder decision(ApprovalDecision value) { decision = value; return this; }
    public Builder withdrawnBecause(WithdrawnBecause value) { withdrawnBecause = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder updatedAt(Instant value) { updatedAt = value; return this; }
    public Builder decidedAt(Instant value) { decidedAt = value; return this; }
    public Approval build() {
      return new Approval(
          required("id", id), required("tenantId", tenantId), required("subjectKind", subjectKind),
          required("subjectRef", subjectRef), title, required("requiredRole", requiredRole), required("status", status),
          provenanceRef, waitTokenId, requestedBy, decision, withdrawnBecause, required("createdAt", createdAt),
          required("updatedAt", updatedAt), decidedAt, additionalProperties());
    }
  }
}
