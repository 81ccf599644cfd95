// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.core.Background;

/** The calls of {@link ComplianceResource}, as futures. */
public class ComplianceResourceAsync {
  private final ComplianceResource blocking;
  private final Background background;

  protected ComplianceResourceAsync(ComplianceResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public ComplianceEvidenceResourceAsync evidence() {
    return new ComplianceEvidenceResourceAsync(blocking.evidence(), background);
  }
}
