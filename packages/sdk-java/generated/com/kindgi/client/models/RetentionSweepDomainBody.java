// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: maxPerDomain.
 * @param maxPerDomain 500 unless given.
 */
@JsonDeserialize(builder = RetentionSweepDomainBody.Builder.class)
public record RetentionSweepDomainBody(
    Long maxPerDomain, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long maxPerDomain;

    public Builder maxPerDomain(long value) { maxPerDomain = value; return this; }
    public RetentionSweepDomainBody build() {
      return new RetentionSweepDomainBody(maxPerDomain, additionalProperties());
    }
  }
}
