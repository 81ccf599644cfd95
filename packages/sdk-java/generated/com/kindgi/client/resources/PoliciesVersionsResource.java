// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Policy;
import com.kindgi.client.models.PolicyPage;
import com.kindgi.client.models.UnregisterPolicyResult;
import java.util.stream.Stream;

/** The operations under <code>policies.versions</code>. */
public class PoliciesVersionsResource {
  protected final Transport transport;

  protected PoliciesVersionsResource(Transport transport) { this.transport = transport; }

  /**
   * List a policy's versions.
   * <p><code>GET /v1/policies/{policyId}/versions</code>.
   */
  public PolicyPage list(String policyId, PoliciesVersionsListParams params, CallOptions options) {
    return transport.fetch(PolicyPage.class,
        new Call("GET", "/v1/policies/{policyId}/versions", options).path("policyId", policyId).query(params));
  }
  public PolicyPage list(String policyId) { return list(policyId, null, CallOptions.DEFAULT); }
  public PolicyPage list(String policyId, PoliciesVersionsListParams params) {
    return list(policyId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Policy> listAll(String policyId, PoliciesVersionsListParams params, CallOptions options) {
    return transport.items(PolicyPage.class, PolicyPage::data, PolicyPage::nextCursor,
        new Call("GET", "/v1/policies/{policyId}/versions", options).path("policyId", policyId).query(params));
  }
  public Stream<Policy> listAll(String policyId) { return listAll(policyId, null, CallOptions.DEFAULT); }
  public Stream<Policy> listAll(String policyId, PoliciesVersionsListParams params) {
    return listAll(policyId, params, CallOptions.DEFAULT);
  }

  /**
   * Get a version of a policy.
   * <p><code>GET /v1/policies/{policyId}/versions/{version}</code>.
   */
  public Policy get(String policyId, String version, CallOptions options) {
    return transport.fetch(Policy.class,
        new Call("GET", "/v1/policies/{policyId}/versions/{version}", options)
            .path("policyId", policyId).path("version", version));
  }
  public Policy get(String policyId, String version) { return get(policyId, version, CallOptions.DEFAULT); }

  /**
   * Retire a version of a policy. The next highest active version then applies, if there is one.
   * <p><code>POST /v1/policies/{policyId}/versions/{version}/unregister</code>. Takes an admin key.
   */
  public UnregisterPolicyResult unregister(String policyId, String version, CallOptions options) {
    return transport.fetch(UnregisterPolicyResult.class,
        new Call("POST", "/v1/policies/{policyId}/versions/{version}/unregister", options)
            .path("policyId", policyId).path("version", version).keyed());
  }
  public UnregisterPolicyResult unregister(String policyId, String version) {
    return unregister(policyId, version, CallOptions.DEFAULT);
  }
}
