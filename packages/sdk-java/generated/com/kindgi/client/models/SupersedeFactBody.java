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
 * expectVersion.
 * @param content Any JSON.
 */
@JsonDeserialize(builder = SupersedeFactBody.Builder.class)
public record SupersedeFactBody(
    @JsonInclude Object content, List<Subject> subjects, FactRetention retention, String contentHash,
    Instant validFrom, Instant validUntil, Instant observedAt, List<Double> embedding, Long expectVersion,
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
    private Long expectVersion;

    public Builder content(Object value) { content = value; return this; }
    public Builder subjects(List<Subject> value) { subjects = copy(value); return this; }
    public Builder retention(FactRetention value) { retention = value; return this; }
    public Builder contentHash(String value) { contentHash = value; return this; }
    public Builder validFrom(Instant value) { validFrom = value; return this; }
    public Builder validUntil(Instant value) { validUntil = value; return this; }
    public Builder observedAt(Instant value) { observedAt = value; return this; }
    public Builder embedding(List<Double> value) { embedding = copy(value); return this; }
    public Builder expectVersion(long value) { expectVersion = value; return this; }
    public SupersedeFactBody build() {
      return new SupersedeFactBody(
          content, subjects, retention, contentHash, validFrom, validUntil, observedAt, embedding, expectVersion,
          additionalProperties());
    }
  }
}
