// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Approval;
import com.kindgi.client.models.ApprovalPage;
import com.kindgi.client.models.CompleteApprovalBody;
import com.kindgi.client.models.CompleteApprovalResult;
import com.kindgi.client.models.Fact;
import java.util.stream.Stream;

/** The operations under <code>approvals</code>. */
public class ApprovalsResource {
  protected final Transport transport;

  protected ApprovalsResource(Transport transport) { this.transport = transport; }

  /**
   * List approvals.
   * <p><code>GET /v1/approvals</code>. Takes an admin key.
   */
  public ApprovalPage list(ApprovalsListParams params, CallOptions options) {
    return transport.fetch(ApprovalPage.class,
        new Call("GET", "/v1/approvals", options).query(params));
  }
  public ApprovalPage list() { return list(null, CallOptions.DEFAULT); }
  public ApprovalPage list(ApprovalsListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Approval> listAll(ApprovalsListParams params, CallOptions options) {
    return transport.items(ApprovalPage.class, ApprovalPage::data, ApprovalPage::nextCursor,
        new Call("GET", "/v1/approvals", options).query(params));
  }
  public Stream<Approval> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<Approval> listAll(ApprovalsListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Get an approval.
   * <p><code>GET /v1/approvals/{approvalId}</code>. Takes an admin key.
   */
  public Approval get(String approvalId, CallOptions options) {
    return transport.fetch(Approval.class,
        new Call("GET", "/v1/approvals/{approvalId}", options).path("approvalId", approvalId));
  }
  public Approval get(String approvalId) { return get(approvalId, CallOptions.DEFAULT); }

  /**
   * Read the fact under review. Every other read hides it until the review is approved.
   * <p><code>GET /v1/approvals/{approvalId}/fact</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public Fact fact(String approvalId, CallOptions options) {
    return transport.fetch(Fact.class,
        new Call("GET", "/v1/approvals/{approvalId}/fact", options).path("approvalId", approvalId));
  }
  public Fact fact(String approvalId) { return fact(approvalId, CallOptions.DEFAULT); }

  /**
   * Decide an approval. A run that waited for it can then resume. Approving a fact's review shows the fact again;
   * rejecting starts an erasure of it.
   * <p><code>POST /v1/approvals/{approvalId}/complete</code>. Takes an admin key.
   */
  public CompleteApprovalResult complete(String approvalId, CompleteApprovalBody body, CallOptions options) {
    return transport.fetch(CompleteApprovalResult.class,
        new Call("POST", "/v1/approvals/{approvalId}/complete", options)
            .path("approvalId", approvalId).json(body).keyed());
  }
  public CompleteApprovalResult complete(String approvalId, CompleteApprovalBody body) {
    return complete(approvalId, body, CallOptions.DEFAULT);
  }
}
