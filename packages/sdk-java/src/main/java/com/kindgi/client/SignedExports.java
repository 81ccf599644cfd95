package com.kindgi.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.core.Wire;
import com.kindgi.client.models.SignedBundle;
import com.kindgi.client.models.SigningAlgorithm;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.time.Instant;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Checks an erasure receipt or a compliance export, offline. */
public final class SignedExports {
  /**
   * @param checkedAgainst {@code trusted-keys} or {@code its-own-key}
   * @param body the signed document, or null unless it is valid
   */
  public record Verification(
      boolean valid,
      String checkedAgainst,
      String signingKeyId,
      List<String> issues,
      Map<String, Object> body) {}

  private static final int SIGNATURE_BYTES = 64;
  private static final Pattern PEM =
      Pattern.compile("-----BEGIN PUBLIC KEY-----([^-]+)-----END PUBLIC KEY-----");
  private static final Map<SigningAlgorithm, String> JDK_NAMES =
      Map.of(
          SigningAlgorithm.ED25519,
          "Ed25519",
          SigningAlgorithm.ECDSA_P256_SHA256,
          "SHA256withECDSAinP1363Format");

  private SignedExports() {}

  /** Checks that one of these public keys, in PEM, signed the bundle. */
  public static Verification verify(SignedBundle bundle, Collection<String> trustedKeys) {
    List<PublicKey> keys = trustedKeys.stream().map(pem -> publicKey("trustedKeys", pem)).toList();
    return check(bundle, "trusted-keys", () -> keys);
  }

  /** Shows that the bundle is whole, but not who signed it: anyone could have made its key. */
  public static Verification verifyAgainstItsOwnKey(SignedBundle bundle) {
    return check(bundle, "its-own-key", () -> List.of(publicKey("publicKey", bundle.publicKey())));
  }

  private static Verification check(
      SignedBundle bundle, String against, Supplier<List<PublicKey>> keys) {
    try {
      return new Verification(
          true, against, bundle.signingKeyId(), List.of(), signedBody(bundle, keys.get()));
    } catch (ValidationException fault) {
      return new Verification(
          false, against, bundle.signingKeyId(), List.of(fault.getMessage()), null);
    }
  }

  private static Map<String, Object> signedBody(SignedBundle bundle, List<PublicKey> keys) {
    String algorithm = JDK_NAMES.get(bundle.algorithm());
    if (algorithm == null) {
      throw new ValidationException(
          "algorithm", "is " + bundle.algorithm() + ", which this client does not know");
    }
    byte[] content = base64("bundle", bundle.bundle());
    byte[] signature = base64("signature", bundle.signature());
    if (signature.length != SIGNATURE_BYTES
        || keys.stream().noneMatch(key -> signedBy(key, algorithm, signature, content))) {
      throw new ValidationException(
          "signature", "does not match the bundle under any key that was tried");
    }
    JsonNode body = Json.read(content, JsonNode.class);
    // The signature does not cover the envelope, which repeats these.
    same(
        "exportedAt",
        Json.read(Json.write(body.path("exportedAt")), Instant.class),
        bundle.exportedAt());
    same("tenantId", body.path("tenantId").textValue(), bundle.tenantId());
    same(
        "bundleSchemaVersion",
        body.path("bundleSchemaVersion").textValue(),
        bundle.bundleSchemaVersion());
    String keyId = bundle.signingKeyId();
    same("signingKeyId", body.path("signingKeyId").asText(keyId), keyId);
    same("kind", body.has("records") ? "compliance" : "erasure-receipt", bundle.kind().toString());
    same("canonicalization", "sorted-key-json", bundle.canonicalization().toString());
    return Wire.JSON.convertValue(body, Wire.OBJECT);
  }

  private static void same(String field, Object signed, Object shown) {
    if (!shown.equals(signed)) {
      throw new ValidationException(field, "differs from the one that was signed");
    }
  }

  private static boolean signedBy(
      PublicKey key, String algorithm, byte[] signature, byte[] content) {
    try {
      Signature verifier = Signature.getInstance(algorithm);
      verifier.initVerify(key);
      verifier.update(content);
      return verifier.verify(signature);
    } catch (GeneralSecurityException keyOfAnotherKind) {
      return false;
    }
  }

  private static PublicKey publicKey(String field, String pem) {
    var parts = PEM.matcher(pem);
    if (parts.find()) {
      X509EncodedKeySpec encoded =
          new X509EncodedKeySpec(base64(field, parts.group(1).replaceAll("\\s", "")));
      for (String kind : List.of("Ed25519", "EC")) {
        try {
          return KeyFactory.getInstance(kind).generatePublic(encoded);
        } catch (GeneralSecurityException notOfThisKind) {
          // The JDK has to be told a key's kind, so each is tried.
        }
      }
    }
    throw new ValidationException(field, "must be an Ed25519 or P-256 public key in PEM");
  }

  private static byte[] base64(String field, String text) {
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException error) {
      throw new ValidationException(field, "is not base64");
    }
  }
}
