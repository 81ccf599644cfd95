// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * The query of <code>artifacts.list</code>.
 * May be null: ownerRunId, projectId, tag, limit, cursor.
 * @param tag One tag, as <code>key=value</code>. Over plain HTTP, any number of
 * <code>tag.&#60;key&#62;=&#60;value&#62;</code> parameters do the same.
 * @param limit Items per page. More than 100 counts as 100, and anything but a positive number as 25.
 * @param cursor The <code>nextCursor</code> of the page before.
 */
@JsonDeserialize(builder = ArtifactsListParams.Builder.class)
public record ArtifactsListParams(
    String ownerRunId, String projectId, String tag, Long limit, String cursor,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String ownerRunId;
    private String projectId;
    private String tag;
    private Long limit;
    private String cursor;

    public Builder ownerRunId(String value) { ownerRunId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder tag(String value) { tag = value; return this; }
    public Builder limit(long value) { limit = value; return this; }
    public Builder cursor(String value) { cursor = value; return this; }
    public ArtifactsListParams build() {
      return new ArtifactsListParams(ownerRunId, projectId, tag, limit, cursor, additionalProperties());
    }
  }
}
