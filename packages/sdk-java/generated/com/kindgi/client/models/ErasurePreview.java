// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * @param counts The counts that the erasure would report, if every unfinished run had to be cancelled.
 * @param heldFactIds Facts under legal hold. While there are any, the erasure is refused.
 * @param reviewFactIds Facts written from the erased words, which would be hidden and sent to review.
 * @param sharedRunIds The roots of flows that also serve someone else. The erasure waits for an unfinished one.
 */
@JsonDeserialize(builder = ErasurePreview.Builder.class)
public record ErasurePreview(
    Map<String, Long> counts, List<String> heldFactIds, List<String> reviewFactIds, List<String> sharedRunIds,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Map<String, Long> counts;
    private List<String> heldFactIds;
    private List<String> reviewFactIds;
    private List<String> sharedRunIds;

    public Builder counts(Map<String, Long> value) { counts = copy(value); return this; }
    public Builder heldFactIds(List<String> value) { heldFactIds = copy(value); return this; }
    public Builder reviewFactIds(List<String> value) { reviewFactIds = copy(value); return this; }
    public Builder sharedRunIds(List<String> value) { sharedRunIds = copy(value); return this; }
    public ErasurePreview build() {
      return new ErasurePreview(
          required("counts", counts), required("heldFactIds", heldFactIds), required("reviewFactIds", reviewFactIds),
          required("sharedRunIds", sharedRunIds), additionalProperties());
    }
  }
}
