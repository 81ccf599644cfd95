// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: lastError.
 * @param deadline One calendar month after <code>createdAt</code>.
 */
@JsonDeserialize(builder = OpenErasure.Builder.class)
public record OpenErasure(
    String id, ErasureStatus status, String lastError, Instant createdAt, Instant deadline, boolean overdue,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private ErasureStatus status;
    private String lastError;
    private Instant createdAt;
    private Instant deadline;
    private Boolean overdue;

    public Builder id(String value) { id = value; return this; }
    public Builder status(ErasureStatus value) { status = value; return this; }
    public Builder lastError(String value) { lastError = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder deadline(Instant value) { deadline = value; return this; }
    public Builder overdue(boolean value) { overdue = value; return this; }
    public OpenErasure build() {
      return new OpenErasure(
          required("id", id), required("status", status), lastError, required("createdAt", createdAt),
          required("deadline", deadline), required("overdue", overdue), additionalProperties());
    }
  }
}
