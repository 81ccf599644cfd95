// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: failed, policyId, limitApplied, missingAdapter.
 * @param remaining Records that are still due, the failed ones among them. Above 10,000 it is counted once a
 * minute, less what has been purged since.
 * @param failed Records whose purge failed. Each has a <code>retention:purge</code> audit event.
 */
@JsonDeserialize(builder = RetentionDomainSweep.Builder.class)
public record RetentionDomainSweep(
    RetentionDomain domain, long purged, long remaining, Long failed, String policyId, Boolean limitApplied,
    Boolean missingAdapter, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private RetentionDomain domain;
    private Long purged;
    private Long remaining;
    private Long failed;
    private String policyId;
    private Boolean limitApplied;
    private Boolean missingAdapter;

    public Builder domain(RetentionDomain value) { domain = value; return this; }
    public Builder purged(long value) { purged = value; return this; }
    public Builder remaining(long value) { remaining = value; return this; }
    public Builder failed(long value) { failed = value; return this; }
    public Builder policyId(String value) { policyId = value; return this; }
    public Builder limitApplied(boolean value) { limitApplied = value; return this; }
    public Builder missingAdapter(boolean value) { missingAdapter = value; return this; }
    public RetentionDomainSweep build() {
      return new RetentionDomainSweep(
          required("domain", domain), required("purged", purged), required("remaining", remaining), failed, policyId,
          limitApplied, missingAdapter, additionalProperties());
    }
  }
}
