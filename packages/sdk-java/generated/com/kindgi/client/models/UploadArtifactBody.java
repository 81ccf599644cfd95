// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.Upload;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: name, contentType, tags, ownerRunId, projectId, expectedHash.
 * @param name The file's own name unless given.
 * @param contentType The file's own type unless given.
 * @param ownerRunId An erasure that reaches this run deletes the artifact.
 * @param expectedHash Nothing is stored unless the bytes have this hash.
 */
@JsonDeserialize(builder = UploadArtifactBody.Builder.class)
public record UploadArtifactBody(
    Upload file, String name, String contentType, Map<String, String> tags, String ownerRunId, String projectId,
    String expectedHash, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Upload file;
    private String name;
    private String contentType;
    private Map<String, String> tags;
    private String ownerRunId;
    private String projectId;
    private String expectedHash;

    public Builder file(Upload value) { file = value; return this; }
    public Builder name(String value) { name = value; return this; }
    public Builder contentType(String value) { contentType = value; return this; }
    public Builder tags(Map<String, String> value) { tags = copy(value); return this; }
    public Builder ownerRunId(String value) { ownerRunId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder expectedHash(String value) { expectedHash = value; return this; }
    public UploadArtifactBody build() {
      return new UploadArtifactBody(
          required("file", file), name, contentType, tags, ownerRunId, projectId, expectedHash, additionalProperties());
    }
  }
}
