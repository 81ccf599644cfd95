// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: v. */
@JsonDeserialize(builder = WrappedRetentionPolicySpec.Builder.class)
public record WrappedRetentionPolicySpec(
    Long v, RetentionPolicySpec doc, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Long v;
    private RetentionPolicySpec doc;

    public Builder v(long value) { v = value; return this; }
    public Builder doc(RetentionPolicySpec value) { doc = value; return this; }
    public WrappedRetentionPolicySpec build() {
      return new WrappedRetentionPolicySpec(v, required("doc", doc), additionalProperties());
    }
  }
}
