// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.EvalResultPage;
import com.kindgi.client.models.EvalRun;
import com.kindgi.client.models.EvalRunPage;
import com.kindgi.client.models.RecordEvalResultsBody;
import com.kindgi.client.models.RecordEvalResultsResult;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link EvalRunsResource}, as futures. */
public class EvalRunsResourceAsync {
  private final EvalRunsResource blocking;
  private final Background background;

  protected EvalRunsResourceAsync(EvalRunsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<EvalRunPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<EvalRunPage> list(EvalRunsListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<EvalRunPage> list(EvalRunsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<EvalRun> get(String runId) { return background.call(() -> blocking.get(runId)); }
  public CompletableFuture<EvalRun> get(String runId, CallOptions options) {
    return background.call(() -> blocking.get(runId, options));
  }

  public CompletableFuture<RecordEvalResultsResult> record(String runId, RecordEvalResultsBody body) {
    return background.call(() -> blocking.record(runId, body));
  }
  public CompletableFuture<RecordEvalResultsResult> record(
      String runId, RecordEvalResultsBody body, CallOptions options) {
    return background.call(() -> blocking.record(runId, body, options));
  }

  public CompletableFuture<EvalResultPage> results(String runId) {
    return background.call(() -> blocking.results(runId));
  }
  public CompletableFuture<EvalResultPage> results(String runId, EvalRunsResultsParams params) {
    return background.call(() -> blocking.results(runId, params));
  }
  public CompletableFuture<EvalResultPage> results(String runId, EvalRunsResultsParams params, CallOptions options) {
    return background.call(() -> blocking.results(runId, params, options));
  }

  public CompletableFuture<EvalRun> end(String runId) { return background.call(() -> blocking.end(runId)); }
  public CompletableFuture<EvalRun> end(String runId, CallOptions options) {
    return background.call(() -> blocking.end(runId, options));
  }
}
