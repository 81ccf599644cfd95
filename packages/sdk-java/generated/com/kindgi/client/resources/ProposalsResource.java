// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.CreateProposalBody;
import com.kindgi.client.models.Proposal;
import com.kindgi.client.models.ProposalPage;
import java.util.stream.Stream;

/** The operations under <code>proposals</code>. */
public class ProposalsResource {
  protected final Transport transport;

  protected ProposalsResource(Transport transport) { this.transport = transport; }

  /**
   * Propose an improvement. No erasure reaches a proposal. So a draft that quotes eight words in a row of a case
   * is refused with <code>draft-quotes-case</code>, and such quotes are cut from the hypothesis.
   * <p><code>POST /v1/eval-suites/{suiteId}/versions/{version}/proposals</code>. Takes an admin key. Not on a
   * Kindgi runtime.
   */
  public Proposal create(String suiteId, String version, CreateProposalBody body, CallOptions options) {
    return transport.fetch(Proposal.class,
        new Call("POST", "/v1/eval-suites/{suiteId}/versions/{version}/proposals", options)
            .path("suiteId", suiteId).path("version", version).json(body).keyed());
  }
  public Proposal create(String suiteId, String version, CreateProposalBody body) {
    return create(suiteId, version, body, CallOptions.DEFAULT);
  }

  /**
   * List a test set's proposals.
   * <p><code>GET /v1/eval-suites/{suiteId}/versions/{version}/proposals</code>. Not on a Kindgi runtime.
   */
  public ProposalPage list(String suiteId, String version, ProposalsListParams params, CallOptions options) {
    return transport.fetch(ProposalPage.class,
        new Call("GET", "/v1/eval-suites/{suiteId}/versions/{version}/proposals", options)
            .path("suiteId", suiteId).path("version", version).query(params));
  }
  public ProposalPage list(String suiteId, String version) {
    return list(suiteId, version, null, CallOptions.DEFAULT);
  }
  public ProposalPage list(String suiteId, String version, ProposalsListParams params) {
    return list(suiteId, version, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Proposal> listAll(String suiteId, String version, ProposalsListParams params, CallOptions options) {
    return transport.items(ProposalPage.class, ProposalPage::data, ProposalPage::nextCursor,
        new Call("GET", "/v1/eval-suites/{suiteId}/versions/{version}/proposals", options)
            .path("suiteId", suiteId).path("version", version).query(params));
  }
  public Stream<Proposal> listAll(String suiteId, String version) {
    return listAll(suiteId, version, null, CallOptions.DEFAULT);
  }
  public Stream<Proposal> listAll(String suiteId, String version, ProposalsListParams params) {
    return listAll(suiteId, version, params, CallOptions.DEFAULT);
  }
}
