// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.models.RetentionDomain;
import java.util.Map;

/**
 * The query of <code>retention.scheduled</code>.
 * May be null: domain, pastGraceOnly, limit, cursor.
 * @param pastGraceOnly Only what a sweep would purge now.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = RetentionScheduledParams.Builder.class)
public record RetentionScheduledParams(
    RetentionDomain domain, Boolean pastGraceOnly, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private RetentionDomain domain;
    private Boolean pastGraceOnly;
    private Long limit;
    private String cursor;

    public Builder domain(RetentionDomain value) { domain = value; return this; }
    public Builder pastGraceOnly(boolean value) { pastGraceOnly = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public RetentionScheduledParams build() {
      return new RetentionScheduledParams(domain, pastGraceOnly, limit, cursor, additionalProperties());
    }
  }
}
