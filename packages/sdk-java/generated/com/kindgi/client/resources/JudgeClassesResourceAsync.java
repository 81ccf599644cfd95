// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.CreateJudgeClassBody;
import com.kindgi.client.models.JudgeClass;
import com.kindgi.client.models.JudgeClassPage;
import com.kindgi.client.models.UnregisterJudgeClassResult;
import com.kindgi.client.models.UpdateJudgeClassBody;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link JudgeClassesResource}, as futures. */
public class JudgeClassesResourceAsync {
  private final JudgeClassesResource blocking;
  private final Background background;

  protected JudgeClassesResourceAsync(JudgeClassesResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<JudgeClass> create(CreateJudgeClassBody body) {
    return background.call(() -> blocking.create(body));
  }
  public CompletableFuture<JudgeClass> create(CreateJudgeClassBody body, CallOptions options) {
    return background.call(() -> blocking.create(body, options));
  }

  public CompletableFuture<JudgeClassPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<JudgeClassPage> list(JudgeClassesListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<JudgeClassPage> list(JudgeClassesListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<JudgeClass> get(String judgeClassId) {
    return background.call(() -> blocking.get(judgeClassId));
  }
  public CompletableFuture<JudgeClass> get(String judgeClassId, CallOptions options) {
    return background.call(() -> blocking.get(judgeClassId, options));
  }

  public CompletableFuture<JudgeClass> update(String judgeClassId, UpdateJudgeClassBody body) {
    return background.call(() -> blocking.update(judgeClassId, body));
  }
  public CompletableFuture<JudgeClass> update(String judgeClassId, UpdateJudgeClassBody body, CallOptions options) {
    return background.call(() -> blocking.update(judgeClassId, body, options));
  }

  public CompletableFuture<UnregisterJudgeClassResult> unregister(String judgeClassId) {
    return background.call(() -> blocking.unregister(judgeClassId));
  }
  public CompletableFuture<UnregisterJudgeClassResult> unregister(String judgeClassId, CallOptions options) {
    return background.call(() -> blocking.unregister(judgeClassId, options));
  }
}
