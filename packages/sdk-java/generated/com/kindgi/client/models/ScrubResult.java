// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * @param complete Nothing that was erased or purged before the call is left in the live files.
 * @param rewritten The tables rewritten.
 * @param scrubbedErasures The erasures, of every tenant, that gained <code>scrubbedAt</code>.
 */
@JsonDeserialize(builder = ScrubResult.Builder.class)
public record ScrubResult(
    boolean complete, List<String> rewritten, long scrubbedErasures, List<ScrubObstacle> obstacles,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Boolean complete;
    private List<String> rewritten;
    private Long scrubbedErasures;
    private List<ScrubObstacle> obstacles;

    public Builder complete(boolean value) { complete = value; return this; }
    public Builder rewritten(List<String> value) { rewritten = copy(value); return this; }
    public Builder scrubbedErasures(long value) { scrubbedErasures = value; return this; }
    public Builder obstacles(List<ScrubObstacle> value) { obstacles = copy(value); return this; }
    public ScrubResult build() {
      return new ScrubResult(
          required("complete", complete), required("rewritten", rewritten),
          required("scrubbedErasures", scrubbedErasures), required("obstacles", obstacles), additionalProperties());
    }
  }
}
