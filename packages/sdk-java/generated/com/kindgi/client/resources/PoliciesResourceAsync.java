// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.Policy;
import com.kindgi.client.models.PolicyPage;
import com.kindgi.client.models.PublishPolicyBody;
import com.kindgi.client.models.PublishPolicyResult;
import com.kindgi.client.models.ReinstatePolicyResult;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link PoliciesResource}, as futures. */
public class PoliciesResourceAsync {
  private final PoliciesResource blocking;
  private final Background background;

  protected PoliciesResourceAsync(PoliciesResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public PoliciesVersionsResourceAsync versions() {
    return new PoliciesVersionsResourceAsync(blocking.versions(), background);
  }

  public CompletableFuture<PublishPolicyResult> publish(PublishPolicyBody body) {
    return background.call(() -> blocking.publish(body));
  }
  public CompletableFuture<PublishPolicyResult> publish(PublishPolicyBody body, CallOptions options) {
    return background.call(() -> blocking.publish(body, options));
  }

  public CompletableFuture<PolicyPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<PolicyPage> list(PoliciesListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<PolicyPage> list(PoliciesListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<Policy> get(String policyId) { return background.call(() -> blocking.get(policyId)); }
  public CompletableFuture<Policy> get(String policyId, CallOptions options) {
    return background.call(() -> blocking.get(policyId, options));
  }

  public CompletableFuture<ReinstatePolicyResult> reinstateVersion(String policyId, String version) {
    return background.call(() -> blocking.reinstateVersion(policyId, version));
  }
  public CompletableFuture<ReinstatePolicyResult> reinstateVersion(
      String policyId, String version, CallOptions options) {
    return background.call(() -> blocking.reinstateVersion(policyId, version, options));
  }
}
