// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: label, policyId, policyVersion, limitApplied, waitsForDependants.
 * @param label The name and version that it was registered under.
 * @param unregisteredAt When it was deleted or expired, or when a run finished.
 * @param pastGrace A sweep would purge it now.
 * @param limitApplied The server's limit decides, and <code>graceSeconds</code> is that limit.
 * @param waitsForDependants An org that stays while it has environment values, secrets or MCP endpoints.
 */
@JsonDeserialize(builder = RetentionScheduledItem.Builder.class)
public record RetentionScheduledItem(
    RetentionDomain domain, String id, String label, Instant unregisteredAt, Instant purgeAt, boolean pastGrace,
    String policyId, String policyVersion, long graceSeconds, Boolean limitApplied, Boolean waitsForDependants,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private RetentionDomain domain;
    private String id;
    private String label;
    private Instant unregisteredAt;
    private Instant purgeAt;
    private Boolean pastGrace;
    private String policyId;
    private String policyVersion;
    private Long graceSeconds;
    private Boolean limitApplied;
    private Boolean waitsForDependants;

    public Builder domain(RetentionDomain value) { domain = value; return this; }
    public Builder id(String value) { id = value; return this; }
    public Builder label(String value) { label = value; return this; }
    public Builder unregisteredAt(Instant value) { unregisteredAt = value; return this; }
    public Builder purgeAt(Instant value) { purgeAt = value; return this; }
    public Builder pastGrace(boolean value) { pastGrace = value; return this; }
    public Builder policyId(String value) { policyId = value; return this; }
    public Builder policyVersion(String value) { policyVersion = value; return this; }
    public Builder graceSeconds(long value) { graceSeconds = value; return this; }
    public Builder limitApplied(boolean value) { limitApplied = value; return this; }
    public Builder waitsForDependants(boolean value) { waitsForDependants = value; return this; }
    public RetentionScheduledItem build() {
      return new RetentionScheduledItem(
          required("domain", domain), required("id", id), label, required("unregisteredAt", unregisteredAt),
          required("purgeAt", purgeAt), required("pastGrace", pastGrace), policyId, policyVersion,
          required("graceSeconds", graceSeconds), limitApplied, waitsForDependants, additionalProperties());
    }
  }
}
