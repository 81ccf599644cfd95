// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * A document and its signature. The signature covers <code>bundle</code> alone, so read the facts from there.
 * @param bundle The signed bytes in base64. They are compact JSON with sorted keys, in UTF-8.
 * @param signature 64 bytes in base64. For ECDSA they are r, then s.
 * @param publicKey SPKI in PEM. Trust it only if you already know it as the server's.
 */
@JsonDeserialize(builder = SignedBundle.Builder.class)
public record SignedBundle(
    String tenantId, Kind kind, String bundle, String bundleSchemaVersion, SigningAlgorithm algorithm,
    String signingKeyId, String signature, String publicKey, Canonicalization canonicalization,
    Instant exportedAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Kind extends WireEnum {
    public static final Kind COMPLIANCE = new Kind("compliance");
    public static final Kind ERASURE_RECEIPT = new Kind("erasure-receipt");

    private static final List<Kind> known = List.of(COMPLIANCE, ERASURE_RECEIPT);

    private Kind(String value) { super(value); }
    public static List<Kind> values() { return known; }
    @JsonCreator
    public static Kind of(String value) { return find(known, value, Kind::new); }
  }

  public static final class Canonicalization extends WireEnum {
    public static final Canonicalization SORTED_KEY_JSON = new Canonicalization("sorted-key-json");

    private static final List<Canonicalization> known = List.of(SORTED_KEY_JSON);

    private Canonicalization(String value) { super(value); }
    public static List<Canonicalization> values() { return known; }
    @JsonCreator
    public static Canonicalization of(String value) { return find(known, value, Canonicalization::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String tenantId;
    private Kind kind;
    private String bundle;
    private String bundleSchemaVersion;
    private SigningAlgorithm algorithm;
    private String signingKeyId;
    private String signature;
    private String publicKey;
    private Canonicalization canonicalization;
    private Instant exportedAt;

    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder kind(Kind value) { kind = value; return this; }
    public Builder bundle(String value) { bundle = value; return this; }
    public Builder bundleSchemaVersion(String value) { bundleSchemaVersion = value; return this; }
    public Builder algorithm(SigningAlgorithm value) { algorithm = value; return this; }
    public Builder signingKeyId(String value) { signingKeyId = value; return this; }
    public Builder signature(String value) { signature = value; return this; }
    public Builder publicKey(String value) { publicKey = value; return this; }
    public Builder canonicalization(Canonicalization value) { canonicalization = value; return this; }
    public Builder exportedAt(Instant value) { exportedAt = value; return this; }
    public SignedBundle build() {
      return new SignedBundle(
          required("tenantId", tenantId), required("kind", kind), required("bundle", bundle),
          required("bundleSchemaVersion", bundleSchemaVersion), required("algorithm", algorithm),
          required("signingKeyId", signingKeyId), required("signature", signature), required("publicKey", publicKey),
          required("canonicalization", canonicalization), required("exportedAt", exportedAt), additionalProperties());
    }
  }
}
