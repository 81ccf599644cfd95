// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * A part of a run's output. <code>key</code> outlives an erasure, so keep people's words out of it.
 * May be null: pointer, rank.
 * @param pointer A JSON Pointer to the item in the output.
 */
@JsonDeserialize(builder = JudgedItem.Builder.class)
public record JudgedItem(
    String key, String pointer, Long rank, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String key;
    private String pointer;
    private Long rank;

    public Builder key(String value) { key = value; return this; }
    public Builder pointer(String value) { pointer = value; return this; }
    public Builder rank(long value) { rank = value; return this; }
    public JudgedItem build() { return new JudgedItem(required("key", key), pointer, rank, additionalProperties()); }
  }
}
