// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.CreateWebhookTriggerBody;
import com.kindgi.client.models.UpdateWebhookTriggerBody;
import com.kindgi.client.models.WebhookFire;
import com.kindgi.client.models.WebhookFirePage;
import com.kindgi.client.models.WebhookReceipt;
import com.kindgi.client.models.WebhookTrigger;
import com.kindgi.client.models.WebhookTriggerPage;
import java.util.Map;
import java.util.stream.Stream;

/** The operations under <code>webhooks</code>. */
public class WebhooksResource {
  protected final Transport transport;

  protected WebhooksResource(Transport transport) { this.transport = transport; }

  /**
   * Create a webhook trigger. The server makes its secret and shows it once.
   * <p><code>POST /v1/webhooks</code>. Takes an admin key.
   */
  public WebhookTrigger create(CreateWebhookTriggerBody body, CallOptions options) {
    return transport.fetch(WebhookTrigger.class,
        new Call("POST", "/v1/webhooks", options).json(body).keyed());
  }
  public WebhookTrigger create(CreateWebhookTriggerBody body) { return create(body, CallOptions.DEFAULT); }

  /**
   * List webhook triggers.
   * <p><code>GET /v1/webhooks</code>. Takes an admin key.
   */
  public WebhookTriggerPage list(WebhooksListParams params, CallOptions options) {
    return transport.fetch(WebhookTriggerPage.class,
        new Call("GET", "/v1/webhooks", options).query(params));
  }
  public WebhookTriggerPage list() { return list(null, CallOptions.DEFAULT); }
  public WebhookTriggerPage list(WebhooksListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<WebhookTrigger> listAll(WebhooksListParams params, CallOptions options) {
    return transport.items(WebhookTriggerPage.class, WebhookTriggerPage::data, WebhookTriggerPage::nextCursor,
        new Call("GET", "/v1/webhooks", options).query(params));
  }
  public Stream<WebhookTrigger> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<WebhookTrigger> listAll(WebhooksListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Get a webhook trigger.
   * <p><code>GET /v1/webhooks/{triggerId}</code>. Takes an admin key.
   */
  public WebhookTrigger get(String triggerId, CallOptions options) {
    return transport.fetch(WebhookTrigger.class,
        new Call("GET", "/v1/webhooks/{triggerId}", options).path("triggerId", triggerId));
  }
  public WebhookTrigger get(String triggerId) { return get(triggerId, CallOptions.DEFAULT); }

  /**
   * Pause or resume a webhook trigger.
   * <p><code>PATCH /v1/webhooks/{triggerId}</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public WebhookTrigger update(String triggerId, UpdateWebhookTriggerBody body, CallOptions options) {
    return transport.fetch(WebhookTrigger.class,
        new Call("PATCH", "/v1/webhooks/{triggerId}", options).path("triggerId", triggerId).json(body));
  }
  public WebhookTrigger update(String triggerId, UpdateWebhookTriggerBody body) {
    return update(triggerId, body, CallOptions.DEFAULT);
  }

  /**
   * Replace a trigger's secret. The old secret stops working at once.
   * <p><code>POST /v1/webhooks/{triggerId}/rotate-secret</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public WebhookTrigger rotateSecret(String triggerId, CallOptions options) {
    return transport.fetch(WebhookTrigger.class,
        new Call("POST", "/v1/webhooks/{triggerId}/rotate-secret", options).path("triggerId", triggerId).keyed());
  }
  public WebhookTrigger rotateSecret(String triggerId) { return rotateSecret(triggerId, CallOptions.DEFAULT); }

  /**
   * Unregister a webhook trigger. Later deliveries get 410.
   * <p><code>POST /v1/webhooks/{triggerId}/unregister</code>. Takes an admin key.
   */
  public WebhookTrigger unregister(String triggerId, CallOptions options) {
    return transport.fetch(WebhookTrigger.class,
        new Call("POST", "/v1/webhooks/{triggerId}/unregister", options).path("triggerId", triggerId).keyed());
  }
  public WebhookTrigger unregister(String triggerId) { return unregister(triggerId, CallOptions.DEFAULT); }

  /**
   * List a trigger's deliveries.
   * <p><code>GET /v1/webhooks/{triggerId}/fires</code>. Takes an admin key.
   */
  public WebhookFirePage fires(String triggerId, WebhooksFiresParams params, CallOptions options) {
    return transport.fetch(WebhookFirePage.class,
        new Call("GET", "/v1/webhooks/{triggerId}/fires", options).path("triggerId", triggerId).query(params));
  }
  public WebhookFirePage fires(String triggerId) { return fires(triggerId, null, CallOptions.DEFAULT); }
  public WebhookFirePage fires(String triggerId, WebhooksFiresParams params) {
    return fires(triggerId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #fires}. A page is fetched when the stream reaches it. */
  public Stream<WebhookFire> firesAll(String triggerId, WebhooksFiresParams params, CallOptions options) {
    return transport.items(WebhookFirePage.class, WebhookFirePage::data, WebhookFirePage::nextCursor,
        new Call("GET", "/v1/webhooks/{triggerId}/fires", options).path("triggerId", triggerId).query(params));
  }
  public Stream<WebhookFire> firesAll(String triggerId) { return firesAll(triggerId, null, CallOptions.DEFAULT); }
  public Stream<WebhookFire> firesAll(String triggerId, WebhooksFiresParams params) {
    return firesAll(triggerId, params, CallOptions.DEFAULT);
  }

  /**
   * Deliver an event. It takes no API key. The trigger's signature header holds the HMAC-SHA256 of the body's
   * bytes. The body is at most 1 MiB. While the event's person is being erased the answer is 503, so that the
   * sender tries again.
   * <p><code>POST /v1/hooks/{tenantId}/{webhookId}</code>.
   */
  public WebhookReceipt deliver(String tenantId, String webhookId, Map<String, ?> body, CallOptions options) {
    return transport.fetch(WebhookReceipt.class,
        new Call("POST", "/v1/hooks/{tenantId}/{webhookId}", options)
            .path("tenantId", tenantId).path("webhookId", webhookId).json(body));
  }
  public WebhookReceipt deliver(String tenantId, String webhookId, Map<String, ?> body) {
    return deliver(tenantId, webhookId, body, CallOptions.DEFAULT);
  }
}
