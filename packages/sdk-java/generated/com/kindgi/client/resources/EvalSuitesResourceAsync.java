// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.BuildTestSetBody;
import com.kindgi.client.models.EvalCasePage;
import com.kindgi.client.models.ReinstateTestSetResult;
import com.kindgi.client.models.StartEvalRunBody;
import com.kindgi.client.models.StartEvalRunResult;
import com.kindgi.client.models.TestSet;
import com.kindgi.client.models.TestSetPage;
import com.kindgi.client.models.UnregisterTestSetResult;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link EvalSuitesResource}, as futures. */
public class EvalSuitesResourceAsync {
  private final EvalSuitesResource blocking;
  private final Background background;

  protected EvalSuitesResourceAsync(EvalSuitesResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<TestSet> fromJudgments(String suiteId, BuildTestSetBody body) {
    return background.call(() -> blocking.fromJudgments(suiteId, body));
  }
  public CompletableFuture<TestSet> fromJudgments(String suiteId, BuildTestSetBody body, CallOptions options) {
    return background.call(() -> blocking.fromJudgments(suiteId, body, options));
  }

  public CompletableFuture<TestSetPage> versions(String suiteId) {
    return background.call(() -> blocking.versions(suiteId));
  }
  public CompletableFuture<TestSetPage> versions(String suiteId, EvalSuitesVersionsParams params) {
    return background.call(() -> blocking.versions(suiteId, params));
  }
  public CompletableFuture<TestSetPage> versions(
      String suiteId, EvalSuitesVersionsParams params, CallOptions options) {
    return background.call(() -> blocking.versions(suiteId, params, options));
  }

  public CompletableFuture<EvalCasePage> cases(String suiteId, String version) {
    return background.call(() -> blocking.cases(suiteId, version));
  }
  public CompletableFuture<EvalCasePage> cases(String suiteId, String version, EvalSuitesCasesParams params) {
    return background.call(() -> blocking.cases(suiteId, version, params));
  }
  public CompletableFuture<EvalCasePage> cases(
      String suiteId, String version, EvalSuitesCasesParams params, CallOptions options) {
    return background.call(() -> blocking.cases(suiteId, version, params, options));
  }

  public CompletableFuture<UnregisterTestSetResult> unregister(String suiteId, String version) {
    return background.call(() -> blocking.unregister(suiteId, version));
  }
  public CompletableFuture<UnregisterTestSetResult> unregister(String suiteId, String version, CallOptions options) {
    return background.call(() -> blocking.unregister(suiteId, version, options));
  }

  public CompletableFuture<ReinstateTestSetResult> reinstate(String suiteId, String version) {
    return background.call(() -> blocking.reinstate(suiteId, version));
  }
  public CompletableFuture<ReinstateTestSetResult> reinstate(String suiteId, String version, CallOptions options) {
    return background.call(() -> blocking.reinstate(suiteId, version, options));
  }

  public CompletableFuture<StartEvalRunResult> run(String suiteId, StartEvalRunBody body) {
    return background.call(() -> blocking.run(suiteId, body));
  }
  public CompletableFuture<StartEvalRunResult> run(String suiteId, StartEvalRunBody body, CallOptions options) {
    return background.call(() -> blocking.run(suiteId, body, options));
  }
}
