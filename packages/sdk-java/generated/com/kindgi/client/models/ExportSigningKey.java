// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/**
 * @param fingerprint <code>sha256:</code> and the hex digest of the key's SPKI bytes.
 * @param active It signs now. A retired key only verifies.
 */
@JsonDeserialize(builder = ExportSigningKey.Builder.class)
public record ExportSigningKey(
    String keyId, SigningAlgorithm algorithm, String publicKeyPem, String fingerprint, boolean active,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String keyId;
    private SigningAlgorithm algorithm;
    private String publicKeyPem;
    private String fingerprint;
    private Boolean active;

    public Builder keyId(String value) { keyId = value; return this; }
    public Builder algorithm(SigningAlgorithm value) { algorithm = value; return this; }
    public Builder publicKeyPem(String value) { publicKeyPem = value; return this; }
    public Builder fingerprint(String value) { fingerprint = value; return this; }
    public Builder active(boolean value) { active = value; return this; }
    public ExportSigningKey build() {
      return new ExportSigningKey(
          required("keyId", keyId), required("algorithm", algorithm), required("publicKeyPem", publicKeyPem),
          required("fingerprint", fingerprint), required("active", active), additionalProperties());
    }
  }
}
