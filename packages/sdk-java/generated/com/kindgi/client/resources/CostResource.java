// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.core.Transport;

/** The operations under <code>cost</code>. */
public class CostResource {
  protected final Transport transport;

  protected CostResource(Transport transport) { this.transport = transport; }

  public CostRecordsResource records() { return new CostRecordsResource(transport); }
}
