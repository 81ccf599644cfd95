package com.kindgi.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.core.Model;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.http.HttpClient;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Calls each operation of the contract on the mock, which refuses a request that does not fit. */
class EveryOperationTest {
  private final HttpClient http = HttpClient.newHttpClient();
  private final Contract contract;
  private final Stub proxy;
  private volatile Stub.Answer lastAnswer;

  EveryOperationTest() throws IOException {
    contract = new Contract(Servers.json("packages/mock-server/generated/openapi.json"));
    String mock = Servers.mock();
    proxy = new Stub(request -> lastAnswer = Stub.forward(request, http, mock, "mock"));
  }

  @TestFactory
  Stream<DynamicTest> sendsAllItsArgumentsAndKeepsAllOfTheAnswer() {
    List<DynamicTest> tests = new ArrayList<>();
    for (var path : contract.document().get("paths").properties()) {
      for (var method : path.getValue().properties()) {
        String id = method.getValue().get("operationId").asText();
        tests.add(
            dynamicTest(
                id,
                () -> {
                  for (Object client : List.of(proxy.client, proxy.client.async())) {
                    check(client, id, method.getKey(), path.getKey(), method.getValue());
                  }
                }));
      }
    }
    return tests.stream().onClose(proxy::close);
  }

  private void check(Object client, String id, String method, String route, JsonNode operation)
      throws Exception {
    List<Object> values = new ArrayList<>();
    Map<String, Object> query = new LinkedHashMap<>();
    String path = route;
    for (JsonNode reference : operation.path("parameters")) {
      JsonNode parameter = contract.resolved(reference);
      Object value = contract.sample(parameter.get("schema"));
      if (parameter.get("in").asText().equals("path")) {
        values.add(value);
        path = path.replace("{" + parameter.get("name").asText() + "}", value.toString());
      } else if (parameter.get("in").asText().equals("query")) {
        query.put(parameter.get("name").asText(), value);
      }
    }
    JsonNode content = operation.at("/requestBody/content");
    Object body =
        content.isMissingNode() ? null : contract.sample(content.elements().next().get("schema"));
    Stream.of(body, query.isEmpty() ? null : query, CallOptions.DEFAULT)
        .filter(Objects::nonNull)
        .forEach(values::add);

    Object answer = invoke(client, id, values);

    Stub.Request sent = proxy.requests.get(proxy.requests.size() - 1);
    assertEquals(method.toUpperCase(Locale.ROOT) + path, sent.method() + sent.uri().getPath());
    Set<String> names =
        Stream.ofNullable(sent.uri().getRawQuery())
            .flatMap(text -> Stream.of(text.split("&")))
            .map(pair -> pair.split("=")[0])
            .collect(Collectors.toSet());
    assertEquals(query.keySet(), names, id);
    if (content.has("application/json")) {
      assertSameJson(Json.write(body), sent.body());
    }
    checkAnswer(answer instanceof CompletableFuture<?> future ? future.get() : answer);
  }

  private void checkAnswer(Object answer) throws IOException {
    if (answer instanceof Download download) {
      assertArrayEquals(lastAnswer.body(), download.readAllBytes());
    } else if (answer instanceof AccessExport export) {
      assertEquals(
          new String(lastAnswer.body(), UTF_8).lines().count() - 1, export.stream().count());
    } else {
      assertSameJson(lastAnswer.body(), Json.write(answer));
      assertEquals(Map.of(), ((Model) answer).additionalProperties());
    }
  }

  private static Object invoke(Object client, String id, List<Object> values) throws Exception {
    String[] names = id.split("\\.");
    Object resource = client;
    for (String name : Arrays.copyOf(names, names.length - 1)) {
      resource = resource.getClass().getMethod(name).invoke(resource);
    }
    Method method =
        Stream.of(resource.getClass().getMethods())
            .filter(
                candidate ->
                    candidate.getName().equals(names[names.length - 1])
                        && candidate.getParameterCount() == values.size())
            .findFirst()
            .orElseThrow();
    Object[] arguments = new Object[values.size()];
    for (int index = 0; index < arguments.length; index++) {
      arguments[index] = as(method.getParameterTypes()[index], values.get(index));
    }
    try {
      return method.invoke(resource, arguments);
    } catch (InvocationTargetException error) {
      throw new AssertionError(id + " failed with " + values, error.getCause());
    }
  }

  private static Object as(Class<?> type, Object value) throws Exception {
    if (value instanceof Map<?, ?> fields
        && fields.values().stream().anyMatch(Upload.class::isInstance)) {
      // A form, which is not JSON.
      Object builder = type.getMethod("builder").invoke(null);
      for (Method setter : builder.getClass().getDeclaredMethods()) {
        if (fields.containsKey(setter.getName())) {
          setter.invoke(builder, as(setter.getParameterTypes()[0], fields.get(setter.getName())));
        }
      }
      return builder.getClass().getMethod("build").invoke(builder);
    }
    return type.isInstance(value) ? value : Json.read(Json.write(value), type);
  }

  /** But for the spelling of numbers and times, and for nulls, which a record holds as absent. */
  private static void assertSameJson(byte[] expected, byte[] actual) {
    assertEquals(
        normalised(Json.read(expected, Object.class)), normalised(Json.read(actual, Object.class)));
  }

  private static Object normalised(Object value) {
    if (value instanceof Map<?, ?> fields) {
      return fields.entrySet().stream()
          .filter(field -> field.getValue() != null)
          .collect(Collectors.toMap(Map.Entry::getKey, field -> normalised(field.getValue())));
    }
    if (value instanceof List<?> items) {
      return items.stream().map(EveryOperationTest::normalised).toList();
    }
    if (value instanceof String text && text.matches("[\\d-]{10}T[\\d:.]+Z")) {
      return Instant.parse(text);
    }
    return value instanceof Number number ? (Object) number.doubleValue() : value;
  }
}
