// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * Whom or what to erase. Give exactly one field.
 * May be null: subject, conversationId, factId.
 * @param conversationId One conversation, with its runs and the facts whose <code>scope.threadId</code> it is.
 * @param factId One fact, in every revision.
 */
@JsonDeserialize(builder = ErasureSelector.Builder.class)
public record ErasureSelector(
    ErasureSubject subject, String conversationId, String factId,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private ErasureSubject subject;
    private String conversationId;
    private String factId;

    public Builder subject(ErasureSubject value) { subject = value; return this; }
    public Builder conversationId(String value) { conversationId = value; return this; }
    public Builder factId(String value) { factId = value; return this; }
    public ErasureSelector build() {
      return new ErasureSelector(subject, conversationId, factId, additionalProperties());
    }
  }
}
