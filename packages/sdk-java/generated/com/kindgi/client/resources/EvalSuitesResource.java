// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.BuildTestSetBody;
import com.kindgi.client.models.EvalCase;
import com.kindgi.client.models.EvalCasePage;
import com.kindgi.client.models.ReinstateTestSetResult;
import com.kindgi.client.models.StartEvalRunBody;
import com.kindgi.client.models.StartEvalRunResult;
import com.kindgi.client.models.TestSet;
import com.kindgi.client.models.TestSetPage;
import com.kindgi.client.models.UnregisterTestSetResult;
import java.util.stream.Stream;

/** The operations under <code>evalSuites</code>. */
public class EvalSuitesResource {
  protected final Transport transport;

  protected EvalSuitesResource(Transport transport) { this.transport = transport; }

  /**
   * Build a test set from judgments. Each judged run of the agent or flow becomes a case, newest first. Erased
   * runs are left out, and purged ones are not.
   * <p><code>POST /v1/eval-suites/{suiteId}/versions/from-judgments</code>. Takes an admin key.
   */
  public TestSet fromJudgments(String suiteId, BuildTestSetBody body, CallOptions options) {
    return transport.fetch(TestSet.class,
        new Call("POST", "/v1/eval-suites/{suiteId}/versions/from-judgments", options)
            .path("suiteId", suiteId).json(body).keyed());
  }
  public TestSet fromJudgments(String suiteId, BuildTestSetBody body) {
    return fromJudgments(suiteId, body, CallOptions.DEFAULT);
  }

  /**
   * List a test set's versions.
   * <p><code>GET /v1/eval-suites/{suiteId}/versions</code>.
   */
  public TestSetPage versions(String suiteId, EvalSuitesVersionsParams params, CallOptions options) {
    return transport.fetch(TestSetPage.class,
        new Call("GET", "/v1/eval-suites/{suiteId}/versions", options).path("suiteId", suiteId).query(params));
  }
  public TestSetPage versions(String suiteId) { return versions(suiteId, null, CallOptions.DEFAULT); }
  public TestSetPage versions(String suiteId, EvalSuitesVersionsParams params) {
    return versions(suiteId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #versions}. A page is fetched when the stream reaches it. */
  public Stream<TestSet> versionsAll(String suiteId, EvalSuitesVersionsParams params, CallOptions options) {
    return transport.items(TestSetPage.class, TestSetPage::data, TestSetPage::nextCursor,
        new Call("GET", "/v1/eval-suites/{suiteId}/versions", options).path("suiteId", suiteId).query(params));
  }
  public Stream<TestSet> versionsAll(String suiteId) { return versionsAll(suiteId, null, CallOptions.DEFAULT); }
  public Stream<TestSet> versionsAll(String suiteId, EvalSuitesVersionsParams params) {
    return versionsAll(suiteId, params, CallOptions.DEFAULT);
  }

  /**
   * List a test set's cases.
   * <p><code>GET /v1/eval-suites/{suiteId}/versions/{version}/cases</code>.
   */
  public EvalCasePage cases(String suiteId, String version, EvalSuitesCasesParams params, CallOptions options) {
    return transport.fetch(EvalCasePage.class,
        new Call("GET", "/v1/eval-suites/{suiteId}/versions/{version}/cases", options)
            .path("suiteId", suiteId).path("version", version).query(params));
  }
  public EvalCasePage cases(String suiteId, String version) {
    return cases(suiteId, version, null, CallOptions.DEFAULT);
  }
  public EvalCasePage cases(String suiteId, String version, EvalSuitesCasesParams params) {
    return cases(suiteId, version, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #cases}. A page is fetched when the stream reaches it. */
  public Stream<EvalCase> casesAll(
      String suiteId, String version, EvalSuitesCasesParams params, CallOptions options) {
    return transport.items(EvalCasePage.class, EvalCasePage::data, EvalCasePage::nextCursor,
        new Call("GET", "/v1/eval-suites/{suiteId}/versions/{version}/cases", options)
            .path("suiteId", suiteId).path("version", version).query(params));
  }
  public Stream<EvalCase> casesAll(String suiteId, String version) {
    return casesAll(suiteId, version, null, CallOptions.DEFAULT);
  }
  public Stream<EvalCase> casesAll(String suiteId, String version, EvalSuitesCasesParams params) {
    return casesAll(suiteId, version, params, CallOptions.DEFAULT);
  }

  /**
   * Unregister a test set's version. An <code>eval_suite</code> policy purges it later, with its comparisons and
   * proposals.
   * <p><code>POST /v1/eval-suites/{suiteId}/versions/{version}/unregister</code>. Takes an admin key.
   */
  public UnregisterTestSetResult unregister(String suiteId, String version, CallOptions options) {
    return transport.fetch(UnregisterTestSetResult.class,
        new Call("POST", "/v1/eval-suites/{suiteId}/versions/{version}/unregister", options)
            .path("suiteId", suiteId).path("version", version).keyed());
  }
  public UnregisterTestSetResult unregister(String suiteId, String version) {
    return unregister(suiteId, version, CallOptions.DEFAULT);
  }

  /**
   * Reinstate a test set's version.
   * <p><code>POST /v1/eval-suites/{suiteId}/versions/{version}/reinstate</code>. Takes an admin key.
   */
  public ReinstateTestSetResult reinstate(String suiteId, String version, CallOptions options) {
    return transport.fetch(ReinstateTestSetResult.class,
        new Call("POST", "/v1/eval-suites/{suiteId}/versions/{version}/reinstate", options)
            .path("suiteId", suiteId).path("version", version).keyed());
  }
  public ReinstateTestSetResult reinstate(String suiteId, String version) {
    return reinstate(suiteId, version, CallOptions.DEFAULT);
  }

  /**
   * Start a comparison. Your app runs the candidate on each case, and posts the results.
   * <p><code>POST /v1/eval-suites/{suiteId}/runs</code>.
   */
  public StartEvalRunResult run(String suiteId, StartEvalRunBody body, CallOptions options) {
    return transport.fetch(StartEvalRunResult.class,
        new Call("POST", "/v1/eval-suites/{suiteId}/runs", options).path("suiteId", suiteId).json(body).keyed());
  }
  public StartEvalRunResult run(String suiteId, StartEvalRunBody body) {
    return run(suiteId, body, CallOptions.DEFAULT);
  }
}
