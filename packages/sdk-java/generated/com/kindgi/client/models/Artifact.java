// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: ownerRunId, projectId, createdBy.
 * @param size In bytes.
 */
@JsonDeserialize(builder = Artifact.Builder.class)
public record Artifact(
    String blobId, String tenantId, String name, String contentType, long size, String hash,
    Map<String, String> tags, Instant createdAt, String ownerRunId, String projectId, String createdBy,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String blobId;
    private String tenantId;
    private String name;
    private String contentType;
    private Long size;
    private String hash;
    private Map<String, String> tags;
    private Instant createdAt;
    private String ownerRunId;
    private String projectId;
    private String createdBy;

    public Builder blobId(String value) { blobId = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder name(String value) { name = value; return this; }
    public Builder contentType(String value) { contentType = value; return this; }
    public Builder size(long value) { size = value; return this; }
    public Builder hash(String value) { hash = value; return this; }
    public Builder tags(Map<String, String> value) { tags = copy(value); return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder ownerRunId(String value) { ownerRunId = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public Builder createdBy(String value) { createdBy = value; return this; }
    public Artifact build() {
      return new Artifact(
          required("blobId", blobId), required("tenantId", tenantId), required("name", name),
          required("contentType", contentType), required("size", size), required("hash", hash), required("tags", tags),
          required("createdAt", createdAt), ownerRunId, projectId, createdBy, additionalProperties());
    }
  }
}
