// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * May be null: conflicts.
 * @param perDomain Each domain that a policy or the limit purges.
 */
@JsonDeserialize(builder = RetentionSweepResult.Builder.class)
public record RetentionSweepResult(
    List<RetentionDomainSweep> perDomain, long totalPurged, List<RetentionPolicyConflict> conflicts,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<RetentionDomainSweep> perDomain;
    private Long totalPurged;
    private List<RetentionPolicyConflict> conflicts;

    public Builder perDomain(List<RetentionDomainSweep> value) { perDomain = copy(value); return this; }
    public Builder totalPurged(long value) { totalPurged = value; return this; }
    public Builder conflicts(List<RetentionPolicyConflict> value) { conflicts = copy(value); return this; }
    public RetentionSweepResult build() {
      return new RetentionSweepResult(
          required("perDomain", perDomain), required("totalPurged", totalPurged), conflicts, additionalProperties());
    }
  }
}
