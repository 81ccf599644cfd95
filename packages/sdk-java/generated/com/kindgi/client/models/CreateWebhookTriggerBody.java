// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: signature, deliveryIdHeader, subject, projectId.
 * @param deliveryIdHeader The header that tells one delivery from another. Without it, the body's bytes do.
 */
@JsonDeserialize(builder = CreateWebhookTriggerBody.Builder.class)
public record CreateWebhookTriggerBody(
    String flowId, String flowVersion, WebhookSignature signature, String deliveryIdHeader,
    WebhookSubject subject, String projectId, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String flowId;
    private String flowVersion;
    private WebhookSignature signature;
    private String deliveryIdHeader;
    private WebhookSubject subject;
    private String projectId;

    public Builder flowId(String value) { flowId = value; return this; }
    public Builder flowVersion(String value) { flowVersion = value; return this; }
    public Builder signature(WebhookSignature value) { signature = value; return this; }
    public Builder deliveryIdHeader(String value) { deliveryIdHeader = value; return this; }
    public Builder subject(WebhookSubject value) { subject = value; return this; }
    public Builder projectId(String value) { projectId = value; return this; }
    public CreateWebhookTriggerBody build() {
      return new CreateWebhookTriggerBody(
          required("flowId", flowId), required("flowVersion", flowVersion), signature, deliveryIdHeader, subject,
          projectId, additionalProperties());
    }
  }
}
