// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: selectorHmac, keyId, completedAt.
 * @param selectorHmac HMAC-SHA256 of the selector, under the tenant's ledger key.
 * @param keyId Names the ledger key that made the hash.
 */
@JsonDeserialize(builder = LedgerEntry.Builder.class)
public record LedgerEntry(
    String id, ErasureSelectorKind selectorKind, String selectorHmac, String keyId, String requestedBy,
    ErasureStatus status, Instant createdAt, Instant completedAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private ErasureSelectorKind selectorKind;
    private String selectorHmac;
    private String keyId;
    private String requestedBy;
    private ErasureStatus status;
    private Instant createdAt;
    private Instant completedAt;

    public Builder id(String value) { id = value; return this; }
    public Builder selectorKind(ErasureSelectorKind value) { selectorKind = value; return this; }
    public Builder selectorHmac(String value) { selectorHmac = value; return this; }
    public Builder keyId(String value) { keyId = value; return this; }
    public Builder requestedBy(String value) { requestedBy = value; return this; }
    public Builder status(ErasureStatus value) { status = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder completedAt(Instant value) { completedAt = value; return this; }
    public LedgerEntry build() {
      return new LedgerEntry(
          required("id", id), required("selectorKind", selectorKind), selectorHmac, keyId,
          required("requestedBy", requestedBy), required("status", status), required("createdAt", createdAt),
          completedAt, additionalProperties());
    }
  }
}
