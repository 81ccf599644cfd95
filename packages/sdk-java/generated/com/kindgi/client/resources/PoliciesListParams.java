// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.models.PolicyKind;
import java.util.Map;

/**
 * The query of <code>policies.list</code>.
 * May be null: kind, name, includeRetired, limit, cursor.
 * @param name Only ids that start with this.
 * @param includeRetired Also policies that have no active version.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = PoliciesListParams.Builder.class)
public record PoliciesListParams(
    PolicyKind kind, String name, Boolean includeRetired, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private PolicyKind kind;
    private String name;
    private Boolean includeRetired;
    private Long limit;
    private String cursor;

    public Builder kind(PolicyKind value) { kind = value; return this; }
    public Builder name(String value) { name = value; return this; }
    public Builder includeRetired(boolean value) { includeRetired = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public PoliciesListParams build() {
      return new PoliciesListParams(kind, name, includeRetired, limit, cursor, additionalProperties());
    }
  }
}
