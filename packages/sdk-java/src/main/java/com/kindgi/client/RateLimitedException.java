package com.kindgi.client;

import com.kindgi.client.core.Failure;

/** Too many requests. See {@link #retryAfter()}. */
public final class RateLimitedException extends KindgiApiException {
  private static final long serialVersionUID = 1;

  public RateLimitedException(Failure failure) {
    super("rate-limited", failure, null);
  }
}
