// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

@JsonDeserialize(builder = ReinstateTestSetResult.Builder.class)
public record ReinstateTestSetResult(
    String suiteId, String version, boolean wasTombstoned,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String suiteId;
    private String version;
    private Boolean wasTombstoned;

    public Builder suiteId(String value) { suiteId = value; return this; }
    public Builder version(String value) { version = value; return this; }
    public Builder wasTombstoned(boolean value) { wasTombstoned = value; return this; }
    public ReinstateTestSetResult build() {
      return new ReinstateTestSetResult(
          required("suiteId", suiteId), required("version", version), required("wasTombstoned", wasTombstoned),
          additionalProperties());
    }
  }
}
