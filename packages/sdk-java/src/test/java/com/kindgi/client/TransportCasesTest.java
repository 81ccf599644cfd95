package com.kindgi.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.kindgi.client.core.Wire;
import com.kindgi.client.models.ErasureSelector;
import com.kindgi.client.models.MemoryErasure;
import com.kindgi.client.models.RetrieveBody;
import com.kindgi.client.resources.MemoryListErasuresParams;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The cases that every client shares. See packages/transport-cases. */
class TransportCasesTest {
  private static Stream<JsonNode> cases(String group) throws IOException {
    return StreamSupport.stream(
        Servers.json("packages/transport-cases/cases.json").get(group).spliterator(), false);
  }

  @TestFactory
  Stream<DynamicTest> calls() throws IOException {
    return cases("calls")
        .map(given -> dynamicTest(given.get("id").asText(), () -> checkCall(given)));
  }

  @TestFactory
  Stream<DynamicTest> settings(@TempDir Path folder) throws IOException {
    return cases("settings")
        .map(
            given ->
                dynamicTest(
                    given.get("name").asText(),
                    () -> checkSettings(given, Files.createTempDirectory(folder, null))));
  }

  private static void checkCall(JsonNode given) throws IOException {
    String url = attemptAt(given.get("id").asText());
    JsonNode settings = given.path("client");
    Kindgi.Builder builder =
        Kindgi.builder().baseUrl(url + settings.path("urlSuffix").asText()).token("kgi_bt_test");
    if (settings.has("timeoutMs")) {
      builder.timeout(Duration.ofMillis(settings.get("timeoutMs").asLong()));
    }
    if (settings.has("maxRetries")) {
      builder.maxRetries(settings.get("maxRetries").asInt());
    }
    Kindgi kindgi = builder.build();
    JsonNode call = given.get("call");
    if (given.has("returns")) {
      assertHas(given.get("returns"), make(kindgi, call));
    } else if (given.has("yields")) {
      assertEquals(given.get("yields"), Wire.JSON.valueToTree(make(kindgi, call)));
    } else if (given.has("refuses")) {
      assertThrows(ValidationException.class, () -> make(kindgi, call));
    } else {
      assertError(
          (ObjectNode) given.get("throws"),
          assertThrows(KindgiApiException.class, () -> make(kindgi, call)));
    }
    assertEquals("[]", seen(url).get("problems").toString());
  }

  private static Object make(Kindgi kindgi, JsonNode call) {
    byte[] body = Json.write(call.path("body"));
    CallOptions options =
        CallOptions.DEFAULT.withIdempotencyKey(call.path("idempotencyKey").textValue());
    return switch (call.get("operation").asText()) {
      case "memory.getErasure" -> kindgi.memory().getErasure(call.get("id").asText());
      case "memory.createErasure" ->
          kindgi.memory().createErasure(Json.read(body, ErasureSelector.class), options);
      case "memory.retrieve" -> kindgi.memory().retrieve(Json.read(body, RetrieveBody.class));
      case "memory.listErasures" ->
          kindgi
              .memory()
              .listErasuresAll(
                  Json.read(Json.write(call.get("query")), MemoryListErasuresParams.class))
              .map(MemoryErasure::id)
              .toList();
      default -> throw new AssertionError("This runner does not know " + call);
    };
  }

  private static void assertError(ObjectNode expected, KindgiApiException error) {
    assertTrue(
        error.getMessage().contains(expected.path("messageHas").asText()), error.getMessage());
    Map<String, Object> actual =
        new HashMap<>(
            Map.of("code", error.code(), "status", error.status(), "details", error.details()));
    actual.put("serverCode", error.serverCode());
    actual.put("requestId", error.requestId());
    actual.put(
        "retryAfterSeconds", error.retryAfter() == null ? null : error.retryAfter().toSeconds());
    assertHas(expected.without("messageHas"), actual);
  }

  private static void assertHas(JsonNode expected, Object value) {
    JsonNode actual = Json.read(Json.write(value), JsonNode.class);
    expected
        .properties()
        .forEach(
            field -> assertEquals(field.getValue(), actual.get(field.getKey()), field.getKey()));
  }

  private static void checkSettings(JsonNode given, Path folder) throws IOException {
    Map<String, String> urls = Map.of("A", attemptAt("plain"), "B", attemptAt("plain"));
    Function<String, Map<String, String>> part =
        name ->
            given.path(name).properties().stream()
                .collect(
                    Collectors.toMap(
                        Map.Entry::getKey,
                        field ->
                            urls.getOrDefault(
                                field.getValue().asText(), field.getValue().asText())));
    if (given.has("file")) {
      Files.write(folder.resolve(".kindgirc.json"), Json.write(part.apply("file")));
    }
    Path app = Files.createDirectory(folder.resolve("app"));
    Kindgi.Builder builder =
        Kindgi.builder()
            .baseUrl(part.apply("arguments").get("apiUrl"))
            .token(part.apply("arguments").get("token"));
    if (given.has("refuses")) {
      var error =
          assertThrows(IllegalStateException.class, () -> builder.build(part.apply("env"), app));
      assertTrue(error.getMessage().contains("KINDGI_API_"));
    } else {
      builder.build(part.apply("env"), app).memory().getErasure("e");
    }
    Map<String, String> sends = part.apply("sends");
    for (String url : urls.values()) {
      assertEquals(
          url.equals(sends.get("apiUrl")) ? List.of("Bearer " + sends.get("token")) : List.of(),
          seen(url).findValuesAsText("authorization"));
    }
  }

  private static String attemptAt(String id) {
    return Servers.cases() + "/play/" + id + "/" + UUID.randomUUID();
  }

  private static JsonNode seen(String url) throws IOException {
    try (InputStream answer = URI.create(url.replace("/play/", "/seen/")).toURL().openStream()) {
      return Wire.JSON.readTree(answer);
    }
  }
}
