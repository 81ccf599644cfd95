package com.kindgi.client.core;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** What every generated record has. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public interface Model {
  /** The fields that this client does not know. They are sent back as they came. */
  @JsonAnyGetter
  Map<String, Object> additionalProperties();

  /** The fields that are set, by their names on the wire. */
  static Map<String, Object> fields(Model model) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (RecordComponent component : model.getClass().getRecordComponents()) {
      JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
      try {
        fields.put(
            renamed == null ? component.getName() : renamed.value(),
            component.getAccessor().invoke(model));
      } catch (ReflectiveOperationException unreachable) {
        throw new AssertionError(unreachable);
      }
    }
    fields.remove("additionalProperties");
    fields.putAll(model.additionalProperties());
    fields.values().removeIf(Objects::isNull);
    return fields;
  }

  /** As a record prints, but without absent fields, and without secrets, since it may be logged. */
  static String describe(Model model) {
    StringJoiner text = new StringJoiner(", ", model.getClass().getSimpleName() + "[", "]");
    fields(model)
        .forEach(
            (name, value) -> text.add(name + "=" + (name.matches("token|secret") ? "***" : value)));
    return text.toString();
  }
}
