// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.core.Transport;

/** The operations under <code>compliance</code>. */
public class ComplianceResource {
  protected final Transport transport;

  protected ComplianceResource(Transport transport) { this.transport = transport; }

  public ComplianceEvidenceResource evidence() { return new ComplianceEvidenceResource(transport); }
}
