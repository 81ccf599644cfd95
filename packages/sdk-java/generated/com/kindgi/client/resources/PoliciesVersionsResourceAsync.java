// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.Policy;
import com.kindgi.client.models.PolicyPage;
import com.kindgi.client.models.UnregisterPolicyResult;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link PoliciesVersionsResource}, as futures. */
public class PoliciesVersionsResourceAsync {
  private final PoliciesVersionsResource blocking;
  private final Background background;

  protected PoliciesVersionsResourceAsync(PoliciesVersionsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<PolicyPage> list(String policyId) {
    return background.call(() -> blocking.list(policyId));
  }
  public CompletableFuture<PolicyPage> list(String policyId, PoliciesVersionsListParams params) {
    return background.call(() -> blocking.list(policyId, params));
  }
  public CompletableFuture<PolicyPage> list(String policyId, PoliciesVersionsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(policyId, params, options));
  }

  public CompletableFuture<Policy> get(String policyId, String version) {
    return background.call(() -> blocking.get(policyId, version));
  }
  public CompletableFuture<Policy> get(String policyId, String version, CallOptions options) {
    return background.call(() -> blocking.get(policyId, version, options));
  }

  public CompletableFuture<UnregisterPolicyResult> unregister(String policyId, String version) {
    return background.call(() -> blocking.unregister(policyId, version));
  }
  public CompletableFuture<UnregisterPolicyResult> unregister(String policyId, String version, CallOptions options) {
    return background.call(() -> blocking.unregister(policyId, version, options));
  }
}
