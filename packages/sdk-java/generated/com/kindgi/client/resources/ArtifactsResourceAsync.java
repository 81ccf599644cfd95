// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.Download;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.Artifact;
import com.kindgi.client.models.ArtifactPage;
import com.kindgi.client.models.DeleteArtifactResult;
import com.kindgi.client.models.UploadArtifactBody;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ArtifactsResource}, as futures. */
public class ArtifactsResourceAsync {
  private final ArtifactsResource blocking;
  private final Background background;

  protected ArtifactsResourceAsync(ArtifactsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<Artifact> upload(UploadArtifactBody body) {
    return background.call(() -> blocking.upload(body));
  }
  public CompletableFuture<Artifact> upload(UploadArtifactBody body, CallOptions options) {
    return background.call(() -> blocking.upload(body, options));
  }

  public CompletableFuture<ArtifactPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<ArtifactPage> list(ArtifactsListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<ArtifactPage> list(ArtifactsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<Download> download(String blobId) {
    return background.call(() -> blocking.download(blobId));
  }
  public CompletableFuture<Download> download(String blobId, CallOptions options) {
    return background.call(() -> blocking.download(blobId, options));
  }

  public CompletableFuture<DeleteArtifactResult> delete(String blobId) {
    return background.call(() -> blocking.delete(blobId));
  }
  public CompletableFuture<DeleteArtifactResult> delete(String blobId, CallOptions options) {
    return background.call(() -> blocking.delete(blobId, options));
  }
}
