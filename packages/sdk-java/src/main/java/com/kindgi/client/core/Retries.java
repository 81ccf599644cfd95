package com.kindgi.client.core;

import com.kindgi.client.KindgiApiException;
import com.kindgi.client.NetworkException;
import com.kindgi.client.ServerException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** When a failed call is tried again. */
public final class Retries {
  private static final Set<Integer> PASSING_STATUSES = Set.of(429, 502, 503, 504);
  private static final long FIRST_DELAY_MS = 500;
  private static final int MOST_DOUBLINGS = 4;
  private static final Duration LONGEST_RETRY_AFTER = Duration.ofSeconds(60);

  private Retries() {}

  /** Whether the request was understood and turned down, so that sending it again is of no use. */
  public static boolean isRefusal(KindgiApiException error) {
    return !(error instanceof ServerException) && !isPassing(error);
  }

  /** The wait before the next try of a repeatable call. Empty to give up. */
  static Optional<Duration> delay(KindgiApiException error, int retriesSoFar) {
    if (!isPassing(error)) {
      return Optional.empty();
    }
    if (error.retryAfter() != null) {
      // Coming back sooner than asked would only be refused again.
      return Optional.of(error.retryAfter())
          .filter(asked -> asked.compareTo(LONGEST_RETRY_AFTER) <= 0);
    }
    long millis = FIRST_DELAY_MS << Math.min(retriesSoFar, MOST_DOUBLINGS);
    return Optional.of(
        Duration.ofMillis((long) (millis * ThreadLocalRandom.current().nextDouble(0.75, 1.25))));
  }

  /** Seconds or a date. Null if it is neither. */
  static Duration parseRetryAfter(String header) {
    if (header.matches("\\d{1,18}")) {
      return Duration.ofSeconds(Long.parseLong(header));
    }
    try {
      Duration wait =
          Duration.between(
              Instant.now(), ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME));
      return wait.isNegative() ? Duration.ZERO : wait;
    } catch (DateTimeParseException junk) {
      return null;
    }
  }

  private static boolean isPassing(KindgiApiException error) {
    return error instanceof NetworkException
        || PASSING_STATUSES.contains(error.status())
        // The one conflict that ends by itself: our own earlier try is still running.
        || "idempotency-key-in-flight".equals(error.serverCode());
  }
}
