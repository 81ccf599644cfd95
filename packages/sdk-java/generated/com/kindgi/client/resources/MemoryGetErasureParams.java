// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * The query of <code>memory.getErasure</code>.
 * May be null: waitSeconds.
 * @param waitSeconds Hold the answer this long at most, until the erasure ends or waits on a shared flow.
 */
@JsonDeserialize(builder = MemoryGetErasureParams.Builder.class)
public record MemoryGetErasureParams(
    Double waitSeconds, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Double waitSeconds;

    public Builder waitSeconds(double value) { waitSeconds = value; return this; }
    public MemoryGetErasureParams build() { return new MemoryGetErasureParams(waitSeconds, additionalProperties()); }
  }
}
