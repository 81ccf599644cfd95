// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** @param wasTombstoned False if it was already active. */
@JsonDeserialize(builder = ReinstatePolicyResult.Builder.class)
public record ReinstatePolicyResult(
    String policyId, String version, boolean wasTombstoned,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String policyId;
    private String version;
    private Boolean wasTombstoned;

    public Builder policyId(String value) { policyId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder wasTombstoned(boolean value) { wasTombstoned = value; return this; }
    public ReinstatePolicyResult build() {
      return new ReinstatePolicyResult(
          required("policyId", policyId), required("version", version), required("wasTombstoned", wasTombstoned),
          additionalProperties());
    }
  }
}
