// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.ExportSigningKeyList;

/** The operations under <code>exportSigningKeys</code>. */
public class ExportSigningKeysResource {
  protected final Transport transport;

  protected ExportSigningKeysResource(Transport transport) { this.transport = transport; }

  /**
   * List the keys that verify exports and receipts.
   * <p><code>GET /v1/export-signing-keys</code>.
   */
  public ExportSigningKeyList list(CallOptions options) {
    return transport.fetch(ExportSigningKeyList.class,
        new Call("GET", "/v1/export-signing-keys", options));
  }
  public ExportSigningKeyList list() { return list(CallOptions.DEFAULT); }
}
