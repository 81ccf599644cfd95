package com.kindgi.client.core;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** The time that is left of a limit. */
public final class Deadline {
  /** Any longer would overflow the JDK's timers. */
  public static final Duration FOR_EVER = Duration.ofDays(36_500);

  private final long start = System.nanoTime();
  private final Duration limit;

  public Deadline(Duration limit) {
    this.limit = shorter(limit, FOR_EVER);
  }

  public static Duration shorter(Duration one, Duration other) {
    return one.compareTo(other) <= 0 ? one : other;
  }

  public Duration remaining() {
    return Duration.ofNanos(Math.max(0, limit.toNanos() - (System.nanoTime() - start)));
  }

  public boolean passed() {
    return remaining().isZero();
  }

  @Override
  public String toString() {
    return limit.toMillis() + " ms";
  }

  public static void sleep(Duration time) {
    try {
      TimeUnit.NANOSECONDS.sleep(time.toNanos());
    } catch (InterruptedException interruption) {
      throw cancelled();
    }
  }

  /** What an interrupted call throws. The thread stays interrupted. */
  static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException(
        "The thread was interrupted. The server may have got the call.");
  }
}
