// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.CreateWebhookTriggerBody;
import com.kindgi.client.models.UpdateWebhookTriggerBody;
import com.kindgi.client.models.WebhookFirePage;
import com.kindgi.client.models.WebhookReceipt;
import com.kindgi.client.models.WebhookTrigger;
import com.kindgi.client.models.WebhookTriggerPage;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link WebhooksResource}, as futures. */
public class WebhooksResourceAsync {
  private final WebhooksResource blocking;
  private final Background background;

  protected WebhooksResourceAsync(WebhooksResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<WebhookTrigger> create(CreateWebhookTriggerBody body) {
    return background.call(() -> blocking.create(body));
  }
  public CompletableFuture<WebhookTrigger> create(CreateWebhookTriggerBody body, CallOptions options) {
    return background.call(() -> blocking.create(body, options));
  }

  public CompletableFuture<WebhookTriggerPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<WebhookTriggerPage> list(WebhooksListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<WebhookTriggerPage> list(WebhooksListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<WebhookTrigger> get(String triggerId) {
    return background.call(() -> blocking.get(triggerId));
  }
  public CompletableFuture<WebhookTrigger> get(String triggerId, CallOptions options) {
    return background.call(() -> blocking.get(triggerId, options));
  }

  public CompletableFuture<WebhookTrigger> update(String triggerId, UpdateWebhookTriggerBody body) {
    return background.call(() -> blocking.update(triggerId, body));
  }
  public CompletableFuture<WebhookTrigger> update(
      String triggerId, UpdateWebhookTriggerBody body, CallOptions options) {
    return background.call(() -> blocking.update(triggerId, body, options));
  }

  public CompletableFuture<WebhookTrigger> rotateSecret(String triggerId) {
    return background.call(() -> blocking.rotateSecret(triggerId));
  }
  public CompletableFuture<WebhookTrigger> rotateSecret(String triggerId, CallOptions options) {
    return background.call(() -> blocking.rotateSecret(triggerId, options));
  }

  public CompletableFuture<WebhookTrigger> unregister(String triggerId) {
    return background.call(() -> blocking.unregister(triggerId));
  }
  public CompletableFuture<WebhookTrigger> unregister(String triggerId, CallOptions options) {
    return background.call(() -> blocking.unregister(triggerId, options));
  }

  public CompletableFuture<WebhookFirePage> fires(String triggerId) {
    return background.call(() -> blocking.fires(triggerId));
  }
  public CompletableFuture<WebhookFirePage> fires(String triggerId, WebhooksFiresParams params) {
    return background.call(() -> blocking.fires(triggerId, params));
  }
  public CompletableFuture<WebhookFirePage> fires(String triggerId, WebhooksFiresParams params, CallOptions options) {
    return background.call(() -> blocking.fires(triggerId, params, options));
  }

  public CompletableFuture<WebhookReceipt> deliver(String tenantId, String webhookId, Map<String, ?> body) {
    return background.call(() -> blocking.deliver(tenantId, webhookId, body));
  }
  public CompletableFuture<WebhookReceipt> deliver(
      String tenantId, String webhookId, Map<String, ?> body, CallOptions options) {
    return background.call(() -> blocking.deliver(tenantId, webhookId, body, options));
  }
}
