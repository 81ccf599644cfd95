// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.ComplianceEvidence;
import com.kindgi.client.models.ComplianceEvidencePage;
import com.kindgi.client.models.ExportEvidenceBody;
import com.kindgi.client.models.SignedBundle;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ComplianceEvidenceResource}, as futures. */
public class ComplianceEvidenceResourceAsync {
  private final ComplianceEvidenceResource blocking;
  private final Background background;

  protected ComplianceEvidenceResourceAsync(ComplianceEvidenceResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<ComplianceEvidencePage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<ComplianceEvidencePage> list(ComplianceEvidenceListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<ComplianceEvidencePage> list(ComplianceEvidenceListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<SignedBundle> export() { return background.call(() -> blocking.export()); }
  public CompletableFuture<SignedBundle> export(ExportEvidenceBody body) {
    return background.call(() -> blocking.export(body));
  }
  public CompletableFuture<SignedBundle> export(ExportEvidenceBody body, CallOptions options) {
    return background.call(() -> blocking.export(body, options));
  }

  public CompletableFuture<ComplianceEvidence> get(String evidenceId) {
    return background.call(() -> blocking.get(evidenceId));
  }
  public CompletableFuture<ComplianceEvidence> get(String evidenceId, CallOptions options) {
    return background.call(() -> blocking.get(evidenceId, options));
  }
}
