package com.kindgi.client;

import com.kindgi.client.core.Wire;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Settings for one call: {@code CallOptions.DEFAULT.withTimeout(...)}. A null is the client's own.
 *
 * @param timeout for the whole call: every try, and the answer's body
 * @param idempotencyKey made up unless given, and the same for every try of the call
 */
public record CallOptions(
    Duration timeout, Integer maxRetries, String idempotencyKey, Map<String, String> headers) {
  public static final CallOptions DEFAULT = new CallOptions(null, null, null, Map.of());

  public CallOptions {
    if (timeout != null && (timeout.isNegative() || timeout.isZero())) {
      throw new ValidationException("timeout", "must be positive");
    }
    if (maxRetries != null && maxRetries < 0) {
      throw new ValidationException("maxRetries", "must not be negative");
    }
    if (idempotencyKey != null) {
      Wire.headerValue("idempotencyKey", idempotencyKey);
    }
    headers = Map.copyOf(headers);
    headers.forEach(Wire::headerValue);
  }

  public CallOptions withTimeout(Duration value) {
    return new CallOptions(value, maxRetries, idempotencyKey, headers);
  }

  public CallOptions withMaxRetries(int value) {
    return new CallOptions(timeout, value, idempotencyKey, headers);
  }

  public CallOptions withIdempotencyKey(String value) {
    return new CallOptions(timeout, maxRetries, value, headers);
  }

  public CallOptions withHeader(String name, String value) {
    Map<String, String> all = new HashMap<>(headers);
    all.put(name.toLowerCase(Locale.ROOT), value);
    return new CallOptions(timeout, maxRetries, idempotencyKey, all);
  }
}
