// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.models.ApprovalStatus;
import java.time.Instant;
import java.util.Map;

/**
 * The query of <code>approvals.list</code>.
 * May be null: status, subjectKind, waitTokenId, createdAfter, limit, cursor.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = ApprovalsListParams.Builder.class)
public record ApprovalsListParams(
    ApprovalStatus status, String subjectKind, String waitTokenId, Instant createdAfter, Long limit,
    String cursor, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private ApprovalStatus status;
    private String subjectKind;
    private String waitTokenId;
    private Instant createdAfter;
    private Long limit;
    private String cursor;

    public Builder status(ApprovalStatus value) { status = value; return this; }
    public Builder subjectKind(String value) { subjectKind = value; return this; }
    public Builder waitTokenId(String value) { waitTokenId = value; return this; }
    public Builder createdAfter(Instant value) { createdAfter = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public ApprovalsListParams build() {
      return new ApprovalsListParams(
          status, subjectKind, waitTokenId, createdAfter, limit, cursor, additionalProperties());
    }
  }
}
