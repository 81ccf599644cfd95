// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.DoctorReport;

/** The operations under <code>doctor</code>. */
public class DoctorResource {
  protected final Transport transport;

  protected DoctorResource(Transport transport) { this.transport = transport; }

  /**
   * Check how erasures and purges stand.
   * <p><code>GET /v1/doctor</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public DoctorReport report(CallOptions options) {
    return transport.fetch(DoctorReport.class,
        new Call("GET", "/v1/doctor", options));
  }
  public DoctorReport report() { return report(CallOptions.DEFAULT); }
}
