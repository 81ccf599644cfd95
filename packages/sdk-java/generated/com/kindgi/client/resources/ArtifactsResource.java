// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.Download;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Artifact;
import com.kindgi.client.models.ArtifactPage;
import com.kindgi.client.models.DeleteArtifactResult;
import com.kindgi.client.models.UploadArtifactBody;
import java.util.stream.Stream;

/** The operations under <code>artifacts</code>. */
public class ArtifactsResource {
  protected final Transport transport;

  protected ArtifactsResource(Transport transport) { this.transport = transport; }

  /**
   * Store a file. 100 MiB at most. Give <code>ownerRunId</code> for a file that holds a person's data: an erasure
   * finds it by that run alone.
   * <p><code>POST /v1/artifacts</code>.
   */
  public Artifact upload(UploadArtifactBody body, CallOptions options) {
    return transport.fetch(Artifact.class,
        new Call("POST", "/v1/artifacts", options).form(body).keyed());
  }
  public Artifact upload(UploadArtifactBody body) { return upload(body, CallOptions.DEFAULT); }

  /**
   * List artifacts.
   * <p><code>GET /v1/artifacts</code>.
   */
  public ArtifactPage list(ArtifactsListParams params, CallOptions options) {
    return transport.fetch(ArtifactPage.class,
        new Call("GET", "/v1/artifacts", options).query(params));
  }
  public ArtifactPage list() { return list(null, CallOptions.DEFAULT); }
  public ArtifactPage list(ArtifactsListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Artifact> listAll(ArtifactsListParams params, CallOptions options) {
    return transport.items(ArtifactPage.class, ArtifactPage::data, ArtifactPage::nextCursor,
        new Call("GET", "/v1/artifacts", options).query(params));
  }
  public Stream<Artifact> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<Artifact> listAll(ArtifactsListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Download a file. <code>HEAD</code> gives the headers alone.
   * <p><code>GET /v1/artifacts/{blobId}</code>.
   */
  public Download download(String blobId, CallOptions options) {
    return transport.open(
        new Call("GET", "/v1/artifacts/{blobId}", options).path("blobId", blobId));
  }
  public Download download(String blobId) { return download(blobId, CallOptions.DEFAULT); }

  /**
   * Delete an artifact. It leaves lists and reads at once. Its bytes stay until a retention policy for
   * <code>artifact</code> purges them.
   * <p><code>DELETE /v1/artifacts/{blobId}</code>.
   */
  public DeleteArtifactResult delete(String blobId, CallOptions options) {
    return transport.fetch(DeleteArtifactResult.class,
        new Call("DELETE", "/v1/artifacts/{blobId}", options).path("blobId", blobId).keyed());
  }
  public DeleteArtifactResult delete(String blobId) { return delete(blobId, CallOptions.DEFAULT); }
}
