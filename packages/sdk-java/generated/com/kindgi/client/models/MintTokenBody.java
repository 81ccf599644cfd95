// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: role, for_, label, expiresAt.
 * @param role <code>member</code> unless given.
 * @param for_ Whom the key acts as. The caller unless given.
 */
@JsonDeserialize(builder = MintTokenBody.Builder.class)
public record MintTokenBody(
    TokenRole role, @JsonProperty("for") Principal for_, String label, Instant expiresAt,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private TokenRole role;
    @JsonProperty("for") private Principal for_;
    private String label;
    private Instant expiresAt;

    public Builder role(TokenRole value) { role = value; return this; }
    public Builder for_(Principal value) { for_ = value; return this; }
    public Builder label(String value) { label = value; return this; }
    public Builder expiresAt(Instant value) { expiresAt = value; return this; }
    public MintTokenBody build() { return new MintTokenBody(role, for_, label, expiresAt, additionalProperties()); }
  }
}
