// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * The query of <code>memory.listFacts</code>.
 * May be null: type, scope, limit, cursor.
 * @param scope A JSON object, all of whose fields the fact's scope must have. <code>POST
 * /v1/memory/retrieve</code> keeps a person's id out of the URL.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = MemoryListFactsParams.Builder.class)
public record MemoryListFactsParams(
    String type, String scope, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String type;
    private String scope;
    private Long limit;
    private String cursor;

    public Builder type(String value) { type = value; return this; }
    public Builder scope(String value) { scope = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public MemoryListFactsParams build() {
      return new MemoryListFactsParams(type, scope, limit, cursor, additionalProperties());
    }
  }
}
