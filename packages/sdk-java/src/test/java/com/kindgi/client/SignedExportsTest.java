package com.kindgi.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.kindgi.client.core.Wire;
import com.kindgi.client.models.ExportSigningKey;
import com.kindgi.client.models.SignedBundle;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SignedExportsTest {
  private static SignedBundle receipt;
  private static List<String> trusted;

  @BeforeAll
  static void eraseSomeone() {
    Kindgi kindgi = Servers.newTenant();
    receipt = kindgi.memory().getErasureReceipt(Samples.erase(kindgi, "ann").id());
    trusted =
        kindgi.exportSigningKeys().list().data().stream()
            .map(ExportSigningKey::publicKeyPem)
            .toList();
  }

  private static SignedBundle with(Map<String, String> changes) {
    ObjectNode fields = Wire.JSON.valueToTree(receipt);
    changes.forEach(fields::put);
    return Json.read(Json.write(fields), SignedBundle.class);
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }

  @Test
  void acceptsTheServersReceipt() {
    var verification = SignedExports.verify(receipt, trusted);
    assertTrue(verification.valid());
    assertEquals(receipt.tenantId(), verification.body().get("tenantId"));
    assertFalse(SignedExports.verify(receipt, List.of()).valid());
    assertThrows(
        ValidationException.class, () -> SignedExports.verify(receipt, List.of("not a key")));
  }

  @Test
  void refusesAnyChange() {
    Random random = new Random(1);
    for (int count = 0; count < 20; count++) {
      byte[] content = Base64.getDecoder().decode(receipt.bundle());
      content[random.nextInt(content.length)] ^= 1;
      assertFalse(SignedExports.verify(with(Map.of("bundle", base64(content))), trusted).valid());
    }
    Map.of(
            "tenantId",
            "other",
            "exportedAt",
            "2020-01-01T00:00:00Z",
            "bundleSchemaVersion",
            "9",
            "algorithm",
            "none",
            "signature",
            "?")
        .forEach(
            (field, value) -> {
              var verification = SignedExports.verify(with(Map.of(field, value)), trusted);
              assertNull(verification.body());
              assertTrue(verification.issues().get(0).contains(field));
            });
  }

  @Test
  void aBundleSignedAgainIsValidOnlyAgainstItsOwnKey() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec("secp256r1"));
    KeyPair key = generator.generateKeyPair();
    Signature signer = Signature.getInstance("SHA256withECDSAinP1363Format");
    signer.initSign(key.getPrivate());
    signer.update(Base64.getDecoder().decode(receipt.bundle()));
    String pem =
        "-----BEGIN PUBLIC KEY-----\r\n"
            + base64(key.getPublic().getEncoded())
            + "\r\n-----END PUBLIC KEY-----";
    SignedBundle signedAgain =
        with(
            Map.of(
                "algorithm",
                "ecdsa-p256-sha256",
                "signature",
                base64(signer.sign()),
                "publicKey",
                pem));
    assertTrue(SignedExports.verifyAgainstItsOwnKey(signedAgain).valid());
    assertFalse(SignedExports.verify(signedAgain, trusted).valid());
  }
}
