package com.kindgi.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.core.Wire;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The bundled contract, and values that fit its schemas. */
record Contract(JsonNode document) {
  private static final Map<String, String> FORMATS =
      Map.of(
          "uuid",
          "7a1d3e52-90bc-4e08-8f6a-51c2b7e9d034",
          "date-time",
          "2027-01-04T09:15:02Z",
          "uri",
          "https://example.com/hook",
          "date",
          "2027-01-04");
  private static final List<String> TEXTS =
      List.of("text", "1.0.0", "0".repeat(64), "A", "a=b", "a/b", "/a", "https://example.com/hook");

  JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? resolved(document.at(node.get("$ref").asText().substring(1))) : node;
  }

  /** A value with every field that the schema allows. */
  Object sample(JsonNode reference) {
    JsonNode schema = resolved(reference);
    for (String pointer : List.of("/enum/0", "/examples/0", "/const")) {
      if (!schema.at(pointer).isMissingNode()) {
        return Wire.JSON.convertValue(schema.at(pointer), Object.class);
      }
    }
    if (schema.has("anyOf") && !schema.has("type")) {
      return sample(schema.at("/anyOf/0"));
    }
    JsonNode type = schema.path("type");
    return switch ((type.isArray() ? type.get(0) : type).asText()) {
      case "array" ->
          Collections.nCopies(schema.path("minItems").asInt(1), sample(schema.path("items")));
      case "integer", "number" ->
          Math.min(
              Math.max(schema.path("minimum").asInt(), 1),
              schema.path("maximum").asLong(Integer.MAX_VALUE));
      case "boolean" -> true;
      case "string" -> text(schema);
      default ->
          schema.has("oneOf") && type.isMissingNode()
              ? sample(schema.at("/oneOf/0"))
              : fields(schema);
    };
  }

  Map<String, Object> fields(JsonNode reference) {
    JsonNode schema = resolved(reference);
    Map<String, Object> fields = new LinkedHashMap<>();
    schema.path("allOf").forEach(part -> fields.putAll(fields(part)));
    schema.path("properties").properties().stream()
        .limit(schema.path("maxProperties").asLong(Long.MAX_VALUE))
        .forEach(field -> fields.put(field.getKey(), sample(field.getValue())));
    // A condition is taken to hold for the first value of each enum.
    if (schema.has("then")) {
      fields.putAll(fields(schema.get("then")));
    }
    return fields;
  }

  private static Object text(JsonNode schema) {
    String format = schema.path("format").asText();
    if (format.equals("binary")) {
      return Upload.of("sample.txt", "bytes".getBytes(UTF_8));
    }
    String fitting =
        TEXTS.stream()
            .filter(Pattern.compile(schema.path("pattern").asText()).asPredicate())
            .findFirst()
            .orElse("");
    return FORMATS.getOrDefault(
        format,
        fitting + "t".repeat(Math.max(0, schema.path("minLength").asInt() - fitting.length())));
  }
}
