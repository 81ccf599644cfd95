// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * May be null: content, subjects, retention, contentHash, validFrom, validUntil, observedAt, embedding,
 * derivedFrom, generatedBy.
 * @param content Any JSON.
 * @param derivedFrom The facts that it was written from. It goes to review if one is erased.
 * @param generatedBy The run that wrote it. It goes to review if that run is erased.
 */
@JsonDeserialize(builder = WriteFactBody.Builder.class)
public record WriteFactBody(
    @JsonInclude Object content, List<Subject> subjects, FactRetention retention, String contentHash,
    Instant validFrom, Instant validUntil, Instant observedAt, List<Double> embedding, String type,
    FactScope scope, List<String> derivedFrom, FactOrigin generatedBy,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Object content;
    private List<Subject> subjects;
    private FactRetention retention;
    private String contentHash;
    private Instant validFrom;
    private Instant validUntil;
    private Instant observedAt;
    private List<Double> embedding;
    private String type;
    private FactScope scope;
    private List<String> derivedFrom;
    private FactOrigin generatedBy;

    public Builder content(Object value) { content = value; return this; }
    public Builder subjects(List<Subject> value) { subjects = copy(value); return this; }
    public Builder retention(FactRetention value) { retention = value; return this; }
    public Builder contentHash(String value) { contentHash = value; return this; }
    public Builder validFrom(Instant value) { validFrom = value; return this; }
    public Builder validUntil(Instant value) { validUntil = value; return this; }
    public Builder observedAt(Instant value) { observedAt = value; return this; }
    public Builder embedding(List<Double> value) { embedding = copy(value); return this; }
    public Builder type(String value) { type = value; return this; }
    public Builder scope(FactScope value) { scope = value; return this; }
    public Builder derivedFrom(List<String> value) { derivedFrom = copy(value); return this; }
    public Builder generatedBy(FactOrigin value) { generatedBy = value; return this; }
    public WriteFactBody build() {
      return new WriteFactBody(
          content, subjects, retention, contentHash, validFrom, validUntil, observedAt, embedding,
          required("type", type), required("scope", scope), derivedFrom, generatedBy, additionalProperties());
    }
  }
}
