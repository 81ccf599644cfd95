// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * @param replayed These matched records, and are running again.
 * @param restored These are in the ledger, with nothing left to clear.
 * @param unmatched These could not be checked, so their people may still be stored.
 */
@JsonDeserialize(builder = ReplayErasuresResult.Builder.class)
public record ReplayErasuresResult(
    List<String> replayed, List<String> restored, List<UnmatchedErasure> unmatched,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<String> replayed;
    private List<String> restored;
    private List<UnmatchedErasure> unmatched;

    public Builder replayed(List<String> value) { replayed = copy(value); return this; }
    public Builder restored(List<String> value) { restored = copy(value); return this; }
    public Builder unmatched(List<UnmatchedErasure> value) { unmatched = copy(value); return this; }
    public ReplayErasuresResult build() {
      return new ReplayErasuresResult(
          required("replayed", replayed), required("restored", restored), required("unmatched", unmatched),
          additionalProperties());
    }
  }
}
