// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.Approval;
import com.kindgi.client.models.ApprovalPage;
import com.kindgi.client.models.CompleteApprovalBody;
import com.kindgi.client.models.CompleteApprovalResult;
import com.kindgi.client.models.Fact;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ApprovalsResource}, as futures. */
public class ApprovalsResourceAsync {
  private final ApprovalsResource blocking;
  private final Background background;

  protected ApprovalsResourceAsync(ApprovalsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<ApprovalPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<ApprovalPage> list(ApprovalsListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<ApprovalPage> list(ApprovalsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<Approval> get(String approvalId) {
    return background.call(() -> blocking.get(approvalId));
  }
  public CompletableFuture<Approval> get(String approvalId, CallOptions options) {
    return background.call(() -> blocking.get(approvalId, options));
  }

  public CompletableFuture<Fact> fact(String approvalId) { return background.call(() -> blocking.fact(approvalId)); }
  public CompletableFuture<Fact> fact(String approvalId, CallOptions options) {
    return background.call(() -> blocking.fact(approvalId, options));
  }

  public CompletableFuture<CompleteApprovalResult> complete(String approvalId, CompleteApprovalBody body) {
    return background.call(() -> blocking.complete(approvalId, body));
  }
  public CompletableFuture<CompleteApprovalResult> complete(
      String approvalId, CompleteApprovalBody body, CallOptions options) {
    return background.call(() -> blocking.complete(approvalId, body, options));
  }
}
