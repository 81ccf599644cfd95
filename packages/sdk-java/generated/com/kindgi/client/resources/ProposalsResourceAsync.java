// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.CreateProposalBody;
import com.kindgi.client.models.Proposal;
import com.kindgi.client.models.ProposalPage;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ProposalsResource}, as futures. */
public class ProposalsResourceAsync {
  private final ProposalsResource blocking;
  private final Background background;

  protected ProposalsResourceAsync(ProposalsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<Proposal> create(String suiteId, String version, CreateProposalBody body) {
    return background.call(() -> blocking.create(suiteId, version, body));
  }
  public CompletableFuture<Proposal> create(
      String suiteId, String version, CreateProposalBody body, CallOptions options) {
    return background.call(() -> blocking.create(suiteId, version, body, options));
  }

  public CompletableFuture<ProposalPage> list(String suiteId, String version) {
    return background.call(() -> blocking.list(suiteId, version));
  }
  public CompletableFuture<ProposalPage> list(String suiteId, String version, ProposalsListParams params) {
    return background.call(() -> blocking.list(suiteId, version, params));
  }
  public CompletableFuture<ProposalPage> list(
      String suiteId, String version, ProposalsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(suiteId, version, params, options));
  }
}
