// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.OutboundDeliveryPage;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link WebhookEndpointsResource}, as futures. */
public class WebhookEndpointsResourceAsync {
  private final WebhookEndpointsResource blocking;
  private final Background background;

  protected WebhookEndpointsResourceAsync(WebhookEndpointsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<OutboundDeliveryPage> deliveries(String endpointId) {
    return background.call(() -> blocking.deliveries(endpointId));
  }
  public CompletableFuture<OutboundDeliveryPage> deliveries(
      String endpointId, WebhookEndpointsDeliveriesParams params) {
    return background.call(() -> blocking.deliveries(endpointId, params));
  }
  public CompletableFuture<OutboundDeliveryPage> deliveries(
      String endpointId, WebhookEndpointsDeliveriesParams params, CallOptions options) {
    return background.call(() -> blocking.deliveries(endpointId, params, options));
  }
}
