// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.kindgi.client.core.WireEnum;
import java.util.List;

public final class SigningAlgorithm extends WireEnum {
  public static final SigningAlgorithm ED25519 = new SigningAlgorithm("ed25519");
  public static final SigningAlgorithm ECDSA_P256_SHA256 = new SigningAlgorithm("ecdsa-p256-sha256");

  private static final List<SigningAlgorithm> known = List.of(ED25519, ECDSA_P256_SHA256);

  private SigningAlgorithm(String value) { super(value); }
  public static List<SigningAlgorithm> values() { return known; }
  @JsonCreator
  public static SigningAlgorithm of(String value) { return find(known, value, SigningAlgorithm::new); }
}
