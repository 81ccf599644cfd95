// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.DismissJudgingItemBody;
import com.kindgi.client.models.JudgingItem;
import com.kindgi.client.models.JudgingItemPage;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link JudgingQueueResource}, as futures. */
public class JudgingQueueResourceAsync {
  private final JudgingQueueResource blocking;
  private final Background background;

  protected JudgingQueueResourceAsync(JudgingQueueResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<JudgingItemPage> list(String projectId) {
    return background.call(() -> blocking.list(projectId));
  }
  public CompletableFuture<JudgingItemPage> list(String projectId, JudgingQueueListParams params) {
    return background.call(() -> blocking.list(projectId, params));
  }
  public CompletableFuture<JudgingItemPage> list(
      String projectId, JudgingQueueListParams params, CallOptions options) {
    return background.call(() -> blocking.list(projectId, params, options));
  }

  public CompletableFuture<JudgingItem> dismiss(String projectId, String runId) {
    return background.call(() -> blocking.dismiss(projectId, runId));
  }
  public CompletableFuture<JudgingItem> dismiss(String projectId, String runId, DismissJudgingItemBody body) {
    return background.call(() -> blocking.dismiss(projectId, runId, body));
  }
  public CompletableFuture<JudgingItem> dismiss(
      String projectId, String runId, DismissJudgingItemBody body, CallOptions options) {
    return background.call(() -> blocking.dismiss(projectId, runId, body, options));
  }

  public CompletableFuture<JudgingItem> reopen(String projectId, String runId) {
    return background.call(() -> blocking.reopen(projectId, runId));
  }
  public CompletableFuture<JudgingItem> reopen(String projectId, String runId, CallOptions options) {
    return background.call(() -> blocking.reopen(projectId, runId, options));
  }
}
