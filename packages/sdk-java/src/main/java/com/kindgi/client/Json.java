package com.kindgi.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.kindgi.client.core.Wire;
import java.io.IOException;

/** Models to and from JSON, as for a saved ledger or receipt. */
public final class Json {
  private Json() {}

  /** Writes UTF-8. */
  public static byte[] write(Object value) {
    try {
      return Wire.JSON.writeValueAsBytes(value);
    } catch (JsonProcessingException error) {
      throw new ValidationException(
          "The value can't be written as JSON: " + error.getMessage(), error);
    }
  }

  /** Throws {@link ValidationException} unless the bytes are a {@code type}. */
  public static <T> T read(byte[] json, Class<T> type) {
    try {
      T value = Wire.JSON.readValue(json, type);
      if (value == null) {
        throw new IOException("it is null.");
      }
      return value;
    } catch (IOException error) {
      throw new ValidationException(
          "The JSON is not a " + type.getSimpleName() + ": " + error.getMessage(), error);
    }
  }
}
