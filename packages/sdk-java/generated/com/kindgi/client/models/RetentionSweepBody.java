// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: domain, maxPerDomain.
 * @param domain Every domain unless given.
 * @param maxPerDomain 500 unless given.
 */
@JsonDeserialize(builder = RetentionSweepBody.Builder.class)
public record RetentionSweepBody(
    RetentionDomain domain, Long maxPerDomain, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private RetentionDomain domain;
    private Long maxPerDomain;

    public Builder domain(RetentionDomain value) { domain = value; return this; }
    public Builder maxPerDomain(long value) { maxPerDomain = value; return this; }
    public RetentionSweepBody build() { return new RetentionSweepBody(domain, maxPerDomain, additionalProperties()); }
  }
}
