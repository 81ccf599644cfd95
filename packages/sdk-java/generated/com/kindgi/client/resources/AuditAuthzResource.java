// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.AuthzDecision;
import com.kindgi.client.models.AuthzDecisionPage;
import java.util.stream.Stream;

/** The operations under <code>audit.authz</code>. */
public class AuditAuthzResource {
  protected final Transport transport;

  protected AuditAuthzResource(Transport transport) { this.transport = transport; }

  /**
   * List access decisions. One for each request that came with a valid key. It works with or without a classifier.
   * <p><code>GET /v1/audit/authz</code>. Takes an admin key.
   */
  public AuthzDecisionPage list(AuditAuthzListParams params, CallOptions options) {
    return transport.fetch(AuthzDecisionPage.class,
        new Call("GET", "/v1/audit/authz", options).query(params));
  }
  public AuthzDecisionPage list() { return list(null, CallOptions.DEFAULT); }
  public AuthzDecisionPage list(AuditAuthzListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<AuthzDecision> listAll(AuditAuthzListParams params, CallOptions options) {
    return transport.items(AuthzDecisionPage.class, AuthzDecisionPage::data, AuthzDecisionPage::nextCursor,
        new Call("GET", "/v1/audit/authz", options).query(params));
  }
  public Stream<AuthzDecision> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<AuthzDecision> listAll(AuditAuthzListParams params) { return listAll(params, CallOptions.DEFAULT); }
}
