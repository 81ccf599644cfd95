// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.CreateJudgmentBody;
import com.kindgi.client.models.Judgment;
import com.kindgi.client.models.JudgmentDetail;
import com.kindgi.client.models.JudgmentPage;
import com.kindgi.client.models.UnregisterJudgmentResult;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link JudgmentsResource}, as futures. */
public class JudgmentsResourceAsync {
  private final JudgmentsResource blocking;
  private final Background background;

  protected JudgmentsResourceAsync(JudgmentsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<Judgment> create(CreateJudgmentBody body) {
    return background.call(() -> blocking.create(body));
  }
  public CompletableFuture<Judgment> create(CreateJudgmentBody body, CallOptions options) {
    return background.call(() -> blocking.create(body, options));
  }

  public CompletableFuture<JudgmentPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<JudgmentPage> list(JudgmentsListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<JudgmentPage> list(JudgmentsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<JudgmentDetail> get(String judgmentId) {
    return background.call(() -> blocking.get(judgmentId));
  }
  public CompletableFuture<JudgmentDetail> get(String judgmentId, CallOptions options) {
    return background.call(() -> blocking.get(judgmentId, options));
  }

  public CompletableFuture<UnregisterJudgmentResult> unregister(String judgmentId) {
    return background.call(() -> blocking.unregister(judgmentId));
  }
  public CompletableFuture<UnregisterJudgmentResult> unregister(String judgmentId, CallOptions options) {
    return background.call(() -> blocking.unregister(judgmentId, options));
  }
}
