// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.DismissJudgingItemBody;
import com.kindgi.client.models.JudgingItem;
import com.kindgi.client.models.JudgingItemPage;
import java.util.stream.Stream;

/** The operations under <code>judgingQueue</code>. */
public class JudgingQueueResource {
  protected final Transport transport;

  protected JudgingQueueResource(Transport transport) { this.transport = transport; }

  /**
   * List the judging queue.
   * <p><code>GET /v1/projects/{projectId}/judging-queue</code>.
   */
  public JudgingItemPage list(String projectId, JudgingQueueListParams params, CallOptions options) {
    return transport.fetch(JudgingItemPage.class,
        new Call("GET", "/v1/projects/{projectId}/judging-queue", options)
            .path("projectId", projectId).query(params));
  }
  public JudgingItemPage list(String projectId) { return list(projectId, null, CallOptions.DEFAULT); }
  public JudgingItemPage list(String projectId, JudgingQueueListParams params) {
    return list(projectId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<JudgingItem> listAll(String projectId, JudgingQueueListParams params, CallOptions options) {
    return transport.items(JudgingItemPage.class, JudgingItemPage::data, JudgingItemPage::nextCursor,
        new Call("GET", "/v1/projects/{projectId}/judging-queue", options)
            .path("projectId", projectId).query(params));
  }
  public Stream<JudgingItem> listAll(String projectId) { return listAll(projectId, null, CallOptions.DEFAULT); }
  public Stream<JudgingItem> listAll(String projectId, JudgingQueueListParams params) {
    return listAll(projectId, params, CallOptions.DEFAULT);
  }

  /**
   * Close an item without judging it.
   * <p><code>POST /v1/projects/{projectId}/judging-queue/{runId}/dismiss</code>.
   */
  public JudgingItem dismiss(String projectId, String runId, DismissJudgingItemBody body, CallOptions options) {
    return transport.fetch(JudgingItem.class,
        new Call("POST", "/v1/projects/{projectId}/judging-queue/{runId}/dismiss", options)
            .path("projectId", projectId).path("runId", runId).optionalJson(body).keyed());
  }
  public JudgingItem dismiss(String projectId, String runId) {
    return dismiss(projectId, runId, null, CallOptions.DEFAULT);
  }
  public JudgingItem dismiss(String projectId, String runId, DismissJudgingItemBody body) {
    return dismiss(projectId, runId, body, CallOptions.DEFAULT);
  }

  /**
   * Reopen a dismissed item.
   * <p><code>POST /v1/projects/{projectId}/judging-queue/{runId}/reopen</code>.
   */
  public JudgingItem reopen(String projectId, String runId, CallOptions options) {
    return transport.fetch(JudgingItem.class,
        new Call("POST", "/v1/projects/{projectId}/judging-queue/{runId}/reopen", options)
            .path("projectId", projectId).path("runId", runId).keyed());
  }
  public JudgingItem reopen(String projectId, String runId) { return reopen(projectId, runId, CallOptions.DEFAULT); }
}
