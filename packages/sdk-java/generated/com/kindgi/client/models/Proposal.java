// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/** @param quotesCut How many passages were cut from the hypothesis. */
@JsonDeserialize(builder = Proposal.Builder.class)
public record Proposal(
    String id, String suiteId, String suiteVersion, String draft, String hypothesis, long quotesCut,
    String createdBy, Instant createdAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private String suiteId;
    private String suiteVersion;
    private String draft;
    private String hypothesis;
    private Long quotesCut;
    private String createdBy;
    private Instant createdAt;

    public Builder id(String value) { id = value; return this; }
    public Builder suiteId(String value) { suiteId = value; return this; }
    public Builder suiteVersion(String value) { suiteVersion = value; return this; }
    public Builder draft(String value) { draft = value; return this; }
    public Builder hypothesis(String value) { hypothesis = value; return this; }
    public Builder quotesCut(long value) { quotesCut = value; return this; }
    public Builder createdBy(String value) { createdBy = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Proposal build() {
      return new Proposal(
          required("id", id), required("suiteId", suiteId), required("suiteVersion", suiteVersion),
          required("draft", draft), required("hypothesis", hypothesis), required("quotesCut", quotesCut),
          required("createdBy", createdBy), required("createdAt", createdAt), additionalProperties());
    }
  }
}
