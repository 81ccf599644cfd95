// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.CreateJudgeClassBody;
import com.kindgi.client.models.JudgeClass;
import com.kindgi.client.models.JudgeClassPage;
import com.kindgi.client.models.UnregisterJudgeClassResult;
import com.kindgi.client.models.UpdateJudgeClassBody;
import java.util.stream.Stream;

/** The operations under <code>judgeClasses</code>. */
public class JudgeClassesResource {
  protected final Transport transport;

  protected JudgeClassesResource(Transport transport) { this.transport = transport; }

  /**
   * Create a judge class.
   * <p><code>POST /v1/judge-classes</code>. Takes an admin key.
   */
  public JudgeClass create(CreateJudgeClassBody body, CallOptions options) {
    return transport.fetch(JudgeClass.class,
        new Call("POST", "/v1/judge-classes", options).json(body).keyed());
  }
  public JudgeClass create(CreateJudgeClassBody body) { return create(body, CallOptions.DEFAULT); }

  /**
   * List judge classes.
   * <p><code>GET /v1/judge-classes</code>.
   */
  public JudgeClassPage list(JudgeClassesListParams params, CallOptions options) {
    return transport.fetch(JudgeClassPage.class,
        new Call("GET", "/v1/judge-classes", options).query(params));
  }
  public JudgeClassPage list() { return list(null, CallOptions.DEFAULT); }
  public JudgeClassPage list(JudgeClassesListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<JudgeClass> listAll(JudgeClassesListParams params, CallOptions options) {
    return transport.items(JudgeClassPage.class, JudgeClassPage::data, JudgeClassPage::nextCursor,
        new Call("GET", "/v1/judge-classes", options).query(params));
  }
  public Stream<JudgeClass> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<JudgeClass> listAll(JudgeClassesListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Get a judge class.
   * <p><code>GET /v1/judge-classes/{judgeClassId}</code>.
   */
  public JudgeClass get(String judgeClassId, CallOptions options) {
    return transport.fetch(JudgeClass.class,
        new Call("GET", "/v1/judge-classes/{judgeClassId}", options).path("judgeClassId", judgeClassId));
  }
  public JudgeClass get(String judgeClassId) { return get(judgeClassId, CallOptions.DEFAULT); }

  /**
   * Change a judge class.
   * <p><code>PATCH /v1/judge-classes/{judgeClassId}</code>. Takes an admin key.
   */
  public JudgeClass update(String judgeClassId, UpdateJudgeClassBody body, CallOptions options) {
    return transport.fetch(JudgeClass.class,
        new Call("PATCH", "/v1/judge-classes/{judgeClassId}", options).path("judgeClassId", judgeClassId).json(body));
  }
  public JudgeClass update(String judgeClassId, UpdateJudgeClassBody body) {
    return update(judgeClassId, body, CallOptions.DEFAULT);
  }

  /**
   * Retire a judge class. A <code>judge_class</code> policy purges it later.
   * <p><code>POST /v1/judge-classes/{judgeClassId}/unregister</code>. Takes an admin key.
   */
  public UnregisterJudgeClassResult unregister(String judgeClassId, CallOptions options) {
    return transport.fetch(UnregisterJudgeClassResult.class,
        new Call("POST", "/v1/judge-classes/{judgeClassId}/unregister", options)
            .path("judgeClassId", judgeClassId).keyed());
  }
  public UnregisterJudgeClassResult unregister(String judgeClassId) {
    return unregister(judgeClassId, CallOptions.DEFAULT);
  }
}
