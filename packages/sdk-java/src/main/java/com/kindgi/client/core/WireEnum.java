package com.kindgi.client.core;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * An enum that also holds values newer than this client. A known value is always its constant, so
 * {@code ==} works. To switch on one, use {@link #value()}.
 */
public abstract class WireEnum {
  private final String value;

  protected WireEnum(String value) {
    this.value = Objects.requireNonNull(value, "value");
  }

  protected static <E extends WireEnum> E find(
      List<E> known, String value, Function<String, E> unknown) {
    for (E constant : known) {
      if (constant.value().equals(value)) {
        return constant;
      }
    }
    return unknown.apply(value);
  }

  @JsonValue
  public final String value() {
    return value;
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof WireEnum that
        && that.getClass() == getClass()
        && that.value.equals(value);
  }

  @Override
  public final int hashCode() {
    return value.hashCode();
  }

  @Override
  public final String toString() {
    return value;
  }
}
