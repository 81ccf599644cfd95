// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * The query of <code>memory.getFact</code>.
 * May be null: version.
 * @param version An earlier revision.
 */
@JsonDeserialize(builder = MemoryGetFactParams.Builder.class)
public record MemoryGetFactParams(Long version, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long version;

    public Builder version(long value) { version = value; return this; }
    public MemoryGetFactParams build() { return new MemoryGetFactParams(version, additionalProperties()); }
  }
}
