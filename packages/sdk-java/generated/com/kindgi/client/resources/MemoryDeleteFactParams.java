// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * The query of <code>memory.deleteFact</code>.
 * May be null: expectVersion.
 */
@JsonDeserialize(builder = MemoryDeleteFactParams.Builder.class)
public record MemoryDeleteFactParams(
    Long expectVersion, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long expectVersion;

    public Builder expectVersion(long value) { expectVersion = value; return this; }
    public MemoryDeleteFactParams build() { return new MemoryDeleteFactParams(expectVersion, additionalProperties()); }
  }
}
