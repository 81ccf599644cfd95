// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.CreateJudgingRuleBody;
import com.kindgi.client.models.JudgingRule;
import com.kindgi.client.models.JudgingRulePage;
import com.kindgi.client.models.JudgingRuleResults;
import com.kindgi.client.models.UpdateJudgingRuleBody;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link JudgingRulesResource}, as futures. */
public class JudgingRulesResourceAsync {
  private final JudgingRulesResource blocking;
  private final Background background;

  protected JudgingRulesResourceAsync(JudgingRulesResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<JudgingRule> create(String projectId, CreateJudgingRuleBody body) {
    return background.call(() -> blocking.create(projectId, body));
  }
  public CompletableFuture<JudgingRule> create(String projectId, CreateJudgingRuleBody body, CallOptions options) {
    return background.call(() -> blocking.create(projectId, body, options));
  }

  public CompletableFuture<JudgingRulePage> list(String projectId) {
    return background.call(() -> blocking.list(projectId));
  }
  public CompletableFuture<JudgingRulePage> list(String projectId, JudgingRulesListParams params) {
    return background.call(() -> blocking.list(projectId, params));
  }
  public CompletableFuture<JudgingRulePage> list(
      String projectId, JudgingRulesListParams params, CallOptions options) {
    return background.call(() -> blocking.list(projectId, params, options));
  }

  public CompletableFuture<JudgingRule> update(String projectId, String ruleId, UpdateJudgingRuleBody body) {
    return background.call(() -> blocking.update(projectId, ruleId, body));
  }
  public CompletableFuture<JudgingRule> update(
      String projectId, String ruleId, UpdateJudgingRuleBody body, CallOptions options) {
    return background.call(() -> blocking.update(projectId, ruleId, body, options));
  }

  public CompletableFuture<JudgingRuleResults> results(String projectId, String ruleId) {
    return background.call(() -> blocking.results(projectId, ruleId));
  }
  public CompletableFuture<JudgingRuleResults> results(String projectId, String ruleId, CallOptions options) {
    return background.call(() -> blocking.results(projectId, ruleId, options));
  }
}
