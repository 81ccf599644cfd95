// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.CreateJudgingRuleBody;
import com.kindgi.client.models.JudgingRule;
import com.kindgi.client.models.JudgingRulePage;
import com.kindgi.client.models.JudgingRuleResults;
import com.kindgi.client.models.UpdateJudgingRuleBody;
import java.util.stream.Stream;

/** The operations under <code>judgingRules</code>. */
public class JudgingRulesResource {
  protected final Transport transport;

  protected JudgingRulesResource(Transport transport) { this.transport = transport; }

  /**
   * Queue completed runs for judging.
   * <p><code>POST /v1/projects/{projectId}/judging-rules</code>. Takes an admin key.
   */
  public JudgingRule create(String projectId, CreateJudgingRuleBody body, CallOptions options) {
    return transport.fetch(JudgingRule.class,
        new Call("POST", "/v1/projects/{projectId}/judging-rules", options)
            .path("projectId", projectId).json(body).keyed());
  }
  public JudgingRule create(String projectId, CreateJudgingRuleBody body) {
    return create(projectId, body, CallOptions.DEFAULT);
  }

  /**
   * List judging rules.
   * <p><code>GET /v1/projects/{projectId}/judging-rules</code>.
   */
  public JudgingRulePage list(String projectId, JudgingRulesListParams params, CallOptions options) {
    return transport.fetch(JudgingRulePage.class,
        new Call("GET", "/v1/projects/{projectId}/judging-rules", options)
            .path("projectId", projectId).query(params));
  }
  public JudgingRulePage list(String projectId) { return list(projectId, null, CallOptions.DEFAULT); }
  public JudgingRulePage list(String projectId, JudgingRulesListParams params) {
    return list(projectId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<JudgingRule> listAll(String projectId, JudgingRulesListParams params, CallOptions options) {
    return transport.items(JudgingRulePage.class, JudgingRulePage::data, JudgingRulePage::nextCursor,
        new Call("GET", "/v1/projects/{projectId}/judging-rules", options)
            .path("projectId", projectId).query(params));
  }
  public Stream<JudgingRule> listAll(String projectId) { return listAll(projectId, null, CallOptions.DEFAULT); }
  public Stream<JudgingRule> listAll(String projectId, JudgingRulesListParams params) {
    return listAll(projectId, params, CallOptions.DEFAULT);
  }

  /**
   * Change a judging rule. Its <code>version</code> goes up by one.
   * <p><code>PATCH /v1/projects/{projectId}/judging-rules/{ruleId}</code>. Takes an admin key.
   */
  public JudgingRule update(String projectId, String ruleId, UpdateJudgingRuleBody body, CallOptions options) {
    return transport.fetch(JudgingRule.class,
        new Call("PATCH", "/v1/projects/{projectId}/judging-rules/{ruleId}", options)
            .path("projectId", projectId).path("ruleId", ruleId).json(body));
  }
  public JudgingRule update(String projectId, String ruleId, UpdateJudgingRuleBody body) {
    return update(projectId, ruleId, body, CallOptions.DEFAULT);
  }

  /**
   * Count what a rule queued and skipped.
   * <p><code>GET /v1/projects/{projectId}/judging-rules/{ruleId}/results</code>.
   */
  public JudgingRuleResults results(String projectId, String ruleId, CallOptions options) {
    return transport.fetch(JudgingRuleResults.class,
        new Call("GET", "/v1/projects/{projectId}/judging-rules/{ruleId}/results", options)
            .path("projectId", projectId).path("ruleId", ruleId));
  }
  public JudgingRuleResults results(String projectId, String ruleId) {
    return results(projectId, ruleId, CallOptions.DEFAULT);
  }
}
