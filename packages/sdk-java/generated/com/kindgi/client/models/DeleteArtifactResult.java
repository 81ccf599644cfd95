// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** @param deleted False if it had been deleted before. */
@JsonDeserialize(builder = DeleteArtifactResult.Builder.class)
public record DeleteArtifactResult(
    String blobId, boolean deleted, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String blobId;
    private Boolean deleted;

    public Builder blobId(String value) { blobId = value; return this; }
    public Builder deleted(boolean value) { deleted = value; return this; }
    public DeleteArtifactResult build() {
      return new DeleteArtifactResult(required("blobId", blobId), required("deleted", deleted), additionalProperties());
    }
  }
}
