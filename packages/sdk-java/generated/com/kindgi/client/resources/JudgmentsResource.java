// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.CreateJudgmentBody;
import com.kindgi.client.models.Judgment;
import com.kindgi.client.models.JudgmentDetail;
import com.kindgi.client.models.JudgmentPage;
import com.kindgi.client.models.UnregisterJudgmentResult;
import java.util.stream.Stream;

/** The operations under <code>judgments</code>. */
public class JudgmentsResource {
  protected final Transport transport;

  protected JudgmentsResource(Transport transport) { this.transport = transport; }

  /**
   * Rate an item of a run's output. The run must have completed with an output. Its input and output are copied,
   * so that the judgment outlives it. The same judge's earlier judgment of the item is removed.
   * <p><code>POST /v1/judgments</code>.
   */
  public Judgment create(CreateJudgmentBody body, CallOptions options) {
    return transport.fetch(Judgment.class,
        new Call("POST", "/v1/judgments", options).json(body).keyed());
  }
  public Judgment create(CreateJudgmentBody body) { return create(body, CallOptions.DEFAULT); }

  /**
   * List judgments.
   * <p><code>GET /v1/judgments</code>.
   */
  public JudgmentPage list(JudgmentsListParams params, CallOptions options) {
    return transport.fetch(JudgmentPage.class,
        new Call("GET", "/v1/judgments", options).query(params));
  }
  public JudgmentPage list() { return list(null, CallOptions.DEFAULT); }
  public JudgmentPage list(JudgmentsListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Judgment> listAll(JudgmentsListParams params, CallOptions options) {
    return transport.items(JudgmentPage.class, JudgmentPage::data, JudgmentPage::nextCursor,
        new Call("GET", "/v1/judgments", options).query(params));
  }
  public Stream<Judgment> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<Judgment> listAll(JudgmentsListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Get a judgment.
   * <p><code>GET /v1/judgments/{judgmentId}</code>.
   */
  public JudgmentDetail get(String judgmentId, CallOptions options) {
    return transport.fetch(JudgmentDetail.class,
        new Call("GET", "/v1/judgments/{judgmentId}", options).path("judgmentId", judgmentId));
  }
  public JudgmentDetail get(String judgmentId) { return get(judgmentId, CallOptions.DEFAULT); }

  /**
   * Remove a judgment. A <code>judgment</code> policy purges it later.
   * <p><code>POST /v1/judgments/{judgmentId}/unregister</code>.
   */
  public UnregisterJudgmentResult unregister(String judgmentId, CallOptions options) {
    return transport.fetch(UnregisterJudgmentResult.class,
        new Call("POST", "/v1/judgments/{judgmentId}/unregister", options).path("judgmentId", judgmentId).keyed());
  }
  public UnregisterJudgmentResult unregister(String judgmentId) {
    return unregister(judgmentId, CallOptions.DEFAULT);
  }
}
