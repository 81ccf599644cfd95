// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = ReplayErasuresBody.Builder.class)
public record ReplayErasuresBody(
    List<LedgerEntry> erasures, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private List<LedgerEntry> erasures;

    public Builder erasures(List<LedgerEntry> value) { erasures = copy(value); return this; }
    public ReplayErasuresBody build() {
      return new ReplayErasuresBody(required("erasures", erasures), additionalProperties());
    }
  }
}
