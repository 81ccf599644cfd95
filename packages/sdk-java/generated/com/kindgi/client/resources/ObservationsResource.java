// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.Observation;
import com.kindgi.client.models.ObservationPage;
import java.util.stream.Stream;

/** The operations under <code>observations</code>. */
public class ObservationsResource {
  protected final Transport transport;

  protected ObservationsResource(Transport transport) { this.transport = transport; }

  /**
   * List observations.
   * <p><code>GET /v1/observations</code>.
   */
  public ObservationPage list(ObservationsListParams params, CallOptions options) {
    return transport.fetch(ObservationPage.class,
        new Call("GET", "/v1/observations", options).query(params));
  }
  public ObservationPage list() { return list(null, CallOptions.DEFAULT); }
  public ObservationPage list(ObservationsListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Observation> listAll(ObservationsListParams params, CallOptions options) {
    return transport.items(ObservationPage.class, ObservationPage::data, ObservationPage::nextCursor,
        new Call("GET", "/v1/observations", options).query(params));
  }
  public Stream<Observation> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<Observation> listAll(ObservationsListParams params) { return listAll(params, CallOptions.DEFAULT); }
}
