// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.EvalResult;
import com.kindgi.client.models.EvalResultPage;
import com.kindgi.client.models.EvalRun;
import com.kindgi.client.models.EvalRunPage;
import com.kindgi.client.models.RecordEvalResultsBody;
import com.kindgi.client.models.RecordEvalResultsResult;
import java.util.stream.Stream;

/** The operations under <code>evalRuns</code>. */
public class EvalRunsResource {
  protected final Transport transport;

  protected EvalRunsResource(Transport transport) { this.transport = transport; }

  /**
   * List comparisons.
   * <p><code>GET /v1/eval-runs</code>.
   */
  public EvalRunPage list(EvalRunsListParams params, CallOptions options) {
    return transport.fetch(EvalRunPage.class,
        new Call("GET", "/v1/eval-runs", options).query(params));
  }
  public EvalRunPage list() { return list(null, CallOptions.DEFAULT); }
  public EvalRunPage list(EvalRunsListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<EvalRun> listAll(EvalRunsListParams params, CallOptions options) {
    return transport.items(EvalRunPage.class, EvalRunPage::data, EvalRunPage::nextCursor,
        new Call("GET", "/v1/eval-runs", options).query(params));
  }
  public Stream<EvalRun> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<EvalRun> listAll(EvalRunsListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Get a comparison.
   * <p><code>GET /v1/eval-runs/{runId}</code>.
   */
  public EvalRun get(String runId, CallOptions options) {
    return transport.fetch(EvalRun.class,
        new Call("GET", "/v1/eval-runs/{runId}", options).path("runId", runId));
  }
  public EvalRun get(String runId) { return get(runId, CallOptions.DEFAULT); }

  /**
   * Post results of a comparison. A result replaces the case's earlier one. The result of an erased case is
   * dropped, and counted in <code>erased</code>.
   * <p><code>POST /v1/eval-runs/{runId}/results</code>. Not on a Kindgi runtime.
   */
  public RecordEvalResultsResult record(String runId, RecordEvalResultsBody body, CallOptions options) {
    return transport.fetch(RecordEvalResultsResult.class,
        new Call("POST", "/v1/eval-runs/{runId}/results", options).path("runId", runId).json(body).keyed());
  }
  public RecordEvalResultsResult record(String runId, RecordEvalResultsBody body) {
    return record(runId, body, CallOptions.DEFAULT);
  }

  /**
   * List a comparison's results.
   * <p><code>GET /v1/eval-runs/{runId}/results</code>. Not on a Kindgi runtime.
   */
  public EvalResultPage results(String runId, EvalRunsResultsParams params, CallOptions options) {
    return transport.fetch(EvalResultPage.class,
        new Call("GET", "/v1/eval-runs/{runId}/results", options).path("runId", runId).query(params));
  }
  public EvalResultPage results(String runId) { return results(runId, null, CallOptions.DEFAULT); }
  public EvalResultPage results(String runId, EvalRunsResultsParams params) {
    return results(runId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #results}. A page is fetched when the stream reaches it. */
  public Stream<EvalResult> resultsAll(String runId, EvalRunsResultsParams params, CallOptions options) {
    return transport.items(EvalResultPage.class, EvalResultPage::data, EvalResultPage::nextCursor,
        new Call("GET", "/v1/eval-runs/{runId}/results", options).path("runId", runId).query(params));
  }
  public Stream<EvalResult> resultsAll(String runId) { return resultsAll(runId, null, CallOptions.DEFAULT); }
  public Stream<EvalResult> resultsAll(String runId, EvalRunsResultsParams params) {
    return resultsAll(runId, params, CallOptions.DEFAULT);
  }

  /**
   * End a comparison.
   * <p><code>POST /v1/eval-runs/{runId}/end</code>. Not on a Kindgi runtime.
   */
  public EvalRun end(String runId, CallOptions options) {
    return transport.fetch(EvalRun.class,
        new Call("POST", "/v1/eval-runs/{runId}/end", options).path("runId", runId).keyed());
  }
  public EvalRun end(String runId) { return end(runId, CallOptions.DEFAULT); }
}
