package com.kindgi.client.core;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.kindgi.client.ValidationException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The base of every generated builder. Jackson fills a builder's fields, and not its setters, whose
 * primitive parameters would turn a null into zero.
 */
@JsonAutoDetect(
    fieldVisibility = JsonAutoDetect.Visibility.ANY,
    setterVisibility = JsonAutoDetect.Visibility.NONE)
public abstract class ModelBuilder<B extends ModelBuilder<B>> {
  // Transient, so that Jackson does not take it for a field of the wire.
  private transient Map<String, Object> unknownFields;

  protected ModelBuilder() {}

  /** Sets a field that this client has no method for, such as a scope's own key. */
  @JsonAnySetter
  @SuppressWarnings("unchecked")
  public B additionalProperty(String name, Object value) {
    if (unknownFields == null) {
      unknownFields = new LinkedHashMap<>();
    }
    unknownFields.put(name, value);
    return (B) this;
  }

  protected Map<String, Object> additionalProperties() {
    return unknownFields == null ? Map.of() : copy(unknownFields);
  }

  protected <T> T required(String name, T value) {
    if (value == null) {
      throw new ValidationException(
          name, "is required in " + getClass().getEnclosingClass().getSimpleName());
    }
    return value;
  }

  // Not `List.copyOf` and `Map.copyOf`: JSON may hold nulls, and its order is worth keeping.
  protected static <T> List<T> copy(List<? extends T> list) {
    return list == null ? null : Collections.unmodifiableList(new ArrayList<>(list));
  }

  protected static <T> Map<String, T> copy(Map<String, ? extends T> map) {
    return map == null ? null : Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }
}
