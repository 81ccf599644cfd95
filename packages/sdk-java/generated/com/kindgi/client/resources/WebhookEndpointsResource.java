// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.OutboundDelivery;
import com.kindgi.client.models.OutboundDeliveryPage;
import java.util.stream.Stream;

/** The operations under <code>webhookEndpoints</code>. */
public class WebhookEndpointsResource {
  protected final Transport transport;

  protected WebhookEndpointsResource(Transport transport) { this.transport = transport; }

  /**
   * List what was sent to an endpoint. Your app sends the deliveries, and records them with their run.
   * <p><code>GET /v1/webhook-endpoints/{endpointId}/deliveries</code>.
   */
  public OutboundDeliveryPage deliveries(
      String endpointId, WebhookEndpointsDeliveriesParams params, CallOptions options) {
    return transport.fetch(OutboundDeliveryPage.class,
        new Call("GET", "/v1/webhook-endpoints/{endpointId}/deliveries", options)
            .path("endpointId", endpointId).query(params));
  }
  public OutboundDeliveryPage deliveries(String endpointId) {
    return deliveries(endpointId, null, CallOptions.DEFAULT);
  }
  public OutboundDeliveryPage deliveries(String endpointId, WebhookEndpointsDeliveriesParams params) {
    return deliveries(endpointId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #deliveries}. A page is fetched when the stream reaches it. */
  public Stream<OutboundDelivery> deliveriesAll(
      String endpointId, WebhookEndpointsDeliveriesParams params, CallOptions options) {
    return transport.items(OutboundDeliveryPage.class, OutboundDeliveryPage::data, OutboundDeliveryPage::nextCursor,
        new Call("GET", "/v1/webhook-endpoints/{endpointId}/deliveries", options)
            .path("endpointId", endpointId).query(params));
  }
  public Stream<OutboundDelivery> deliveriesAll(String endpointId) {
    return deliveriesAll(endpointId, null, CallOptions.DEFAULT);
  }
  public Stream<OutboundDelivery> deliveriesAll(String endpointId, WebhookEndpointsDeliveriesParams params) {
    return deliveriesAll(endpointId, params, CallOptions.DEFAULT);
  }
}
