// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * The shared flow that an erasure waits, or waited, for.
 * May be null: until.
 * @param until When the erasure stops waiting and cancels the run.
 */
@JsonDeserialize(builder = ErasureWait.Builder.class)
public record ErasureWait(String runId, Instant until, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;
    private Instant until;

    public Builder runId(String value) { runId = value; return this; }
    public Builder until(Instant value) { until = value; return this; }
    public ErasureWait build() { return new ErasureWait(required("runId", runId), until, additionalProperties()); }
  }
}
