// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * May be null: signingKeyId, filter.
 * @param signingKeyId Refuse unless this is the key that signs.
 */
@JsonDeserialize(builder = ExportEvidenceBody.Builder.class)
public record ExportEvidenceBody(
    String signingKeyId, EvidenceFilter filter, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String signingKeyId;
    private EvidenceFilter filter;

    public Builder signingKeyId(String value) { signingKeyId = value; return this; }
    public Builder filter(EvidenceFilter value) { filter = value; return this; }
    public ExportEvidenceBody build() { return new ExportEvidenceBody(signingKeyId, filter, additionalProperties()); }
  }
}
