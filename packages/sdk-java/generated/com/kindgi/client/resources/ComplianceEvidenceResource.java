// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.ComplianceEvidence;
import com.kindgi.client.models.ComplianceEvidencePage;
import com.kindgi.client.models.ExportEvidenceBody;
import com.kindgi.client.models.SignedBundle;
import java.util.stream.Stream;

/** The operations under <code>compliance.evidence</code>. */
public class ComplianceEvidenceResource {
  protected final Transport transport;

  protected ComplianceEvidenceResource(Transport transport) { this.transport = transport; }

  /**
   * List audit events as evidence. Only kinds that the classifier makes exportable are shown. Without a classifier
   * the answer is 404.
   * <p><code>GET /v1/compliance/evidence</code>. Takes an admin key.
   */
  public ComplianceEvidencePage list(ComplianceEvidenceListParams params, CallOptions options) {
    return transport.fetch(ComplianceEvidencePage.class,
        new Call("GET", "/v1/compliance/evidence", options).query(params));
  }
  public ComplianceEvidencePage list() { return list(null, CallOptions.DEFAULT); }
  public ComplianceEvidencePage list(ComplianceEvidenceListParams params) {
    return list(params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<ComplianceEvidence> listAll(ComplianceEvidenceListParams params, CallOptions options) {
    return transport.items(ComplianceEvidencePage.class, ComplianceEvidencePage::data, ComplianceEvidencePage::nextCursor,
        new Call("GET", "/v1/compliance/evidence", options).query(params));
  }
  public Stream<ComplianceEvidence> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<ComplianceEvidence> listAll(ComplianceEvidenceListParams params) {
    return listAll(params, CallOptions.DEFAULT);
  }

  /**
   * Export evidence as a signed bundle. A bundle holds 50,000 records and 32 MiB of payloads at most. A filter
   * that matches more is refused, never cut short. Each export is audited.
   * <p><code>POST /v1/compliance/evidence/export</code>. Takes an admin key.
   */
  public SignedBundle export(ExportEvidenceBody body, CallOptions options) {
    return transport.fetch(SignedBundle.class,
        new Call("POST", "/v1/compliance/evidence/export", options).optionalJson(body));
  }
  public SignedBundle export() { return export(null, CallOptions.DEFAULT); }
  public SignedBundle export(ExportEvidenceBody body) { return export(body, CallOptions.DEFAULT); }

  /**
   * Get one piece of evidence.
   * <p><code>GET /v1/compliance/evidence/{evidenceId}</code>. Takes an admin key.
   */
  public ComplianceEvidence get(String evidenceId, CallOptions options) {
    return transport.fetch(ComplianceEvidence.class,
        new Call("GET", "/v1/compliance/evidence/{evidenceId}", options).path("evidenceId", evidenceId));
  }
  public ComplianceEvidence get(String evidenceId) { return get(evidenceId, CallOptions.DEFAULT); }
}
