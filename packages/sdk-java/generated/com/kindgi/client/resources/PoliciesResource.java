// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Policy;
import com.kindgi.client.models.PolicyPage;
import com.kindgi.client.models.PublishPolicyBody;
import com.kindgi.client.models.PublishPolicyResult;
import com.kindgi.client.models.ReinstatePolicyResult;
import java.util.stream.Stream;

/** The operations under <code>policies</code>. */
public class PoliciesResource {
  protected final Transport transport;

  protected PoliciesResource(Transport transport) { this.transport = transport; }

  public PoliciesVersionsResource versions() { return new PoliciesVersionsResource(transport); }

  /**
   * Publish a version of a policy. A tenant has one retention policy per domain, and one for <code>*</code>. A
   * published version never changes, and the highest active one applies.
   * <p><code>POST /v1/policies</code>. Takes an admin key.
   */
  public PublishPolicyResult publish(PublishPolicyBody body, CallOptions options) {
    return transport.fetch(PublishPolicyResult.class,
        new Call("POST", "/v1/policies", options).json(body).keyed());
  }
  public PublishPolicyResult publish(PublishPolicyBody body) { return publish(body, CallOptions.DEFAULT); }

  /**
   * List policies.
   * <p><code>GET /v1/policies</code>.
   */
  public PolicyPage list(PoliciesListParams params, CallOptions options) {
    return transport.fetch(PolicyPage.class,
        new Call("GET", "/v1/policies", options).query(params));
  }
  public PolicyPage list() { return list(null, CallOptions.DEFAULT); }
  public PolicyPage list(PoliciesListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Policy> listAll(PoliciesListParams params, CallOptions options) {
    return transport.items(PolicyPage.class, PolicyPage::data, PolicyPage::nextCursor,
        new Call("GET", "/v1/policies", options).query(params));
  }
  public Stream<Policy> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<Policy> listAll(PoliciesListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Get a policy.
   * <p><code>GET /v1/policies/{policyId}</code>.
   */
  public Policy get(String policyId, CallOptions options) {
    return transport.fetch(Policy.class,
        new Call("GET", "/v1/policies/{policyId}", options).path("policyId", policyId));
  }
  public Policy get(String policyId) { return get(policyId, CallOptions.DEFAULT); }

  /**
   * Bring back a retired version of a policy. It is checked as if it were being published.
   * <p><code>POST /v1/policies/{policyId}/versions/{version}/reinstate</code>. Takes an admin key.
   */
  public ReinstatePolicyResult reinstateVersion(String policyId, String version, CallOptions options) {
    return transport.fetch(ReinstatePolicyResult.class,
        new Call("POST", "/v1/policies/{policyId}/versions/{version}/reinstate", options)
            .path("policyId", policyId).path("version", version).keyed());
  }
  public ReinstatePolicyResult reinstateVersion(String policyId, String version) {
    return reinstateVersion(policyId, version, CallOptions.DEFAULT);
  }
}
