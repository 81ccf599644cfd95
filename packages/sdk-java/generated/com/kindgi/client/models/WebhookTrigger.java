// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: deliveryIdHeader, subject, secret, unregisteredAt.
 * @param path Where senders post.
 * @param secret Only in the first answer to creating the trigger or rotating its secret.
 */
@JsonDeserialize(builder = WebhookTrigger.Builder.class)
public record WebhookTrigger(
    String triggerId, String webhookId, String path, String flowId, String flowVersion,
    WebhookSignature signature, String deliveryIdHeader, WebhookSubject subject, boolean paused, String secret,
    Instant createdAt, Instant unregisteredAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String triggerId;
    private String webhookId;
    private String path;
    private String flowId;
    private String flowVersion;
    private WebhookSignature signature;
    private String deliveryIdHeader;
    private WebhookSubject subject;
    private Boolean paused;
    private String secret;
    private Instant createdAt;
    private Instant unregisteredAt;

    public Builder triggerId(String value) { triggerId = value; return this; }
    public Builder webhookId(String value) { webhookId = value; return this; }
    public Builder path(String value) { path = value; return this; }
    public Builder flowId(String value) { flowId = value; return this; }
    public Builder flowVersion(String value) { flowVersion = value; return this; }
    public Builder signature(WebhookSignature value) { signature = value; return this; }
    public Builder deliveryIdHeader(String value) { deliveryIdHeader = value; return this; }
    public Builder subject(WebhookSubject value) { subject = value; return this; }
    public Builder paused(boolean value) { paused = value; return this; }
    public Builder secret(String value) { secret = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder unregisteredAt(Instant value) { unregisteredAt = value; return this; }
    public WebhookTrigger build() {
      return new WebhookTrigger(
          required("triggerId", triggerId), required("webhookId", webhookId), required("path", path),
          required("flowId", flowId), required("flowVersion", flowVersion), required("signature", signature),
          deliveryIdHeader, subject, required("paused", paused), secret, required("createdAt", createdAt),
          unregisteredAt, additionalProperties());
    }
  }
}
