package com.kindgi.client;

import com.kindgi.client.core.Failure;
import java.time.Duration;
import java.util.Map;

/** A call failed. Each family of failures has a subclass. */
public abstract class KindgiApiException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String code;
  private final Failure failure;

  KindgiApiException(String code, Failure failure, Throwable cause) {
    super(failure.message(), cause);
    this.code = code;
    this.failure = failure;
  }

  /** The family, such as {@code conflict}. */
  public String code() {
    return code;
  }

  /** The server's own code, such as {@code legal-hold}, or null. */
  public String serverCode() {
    return failure.serverCode();
  }

  /** The HTTP status, or 0 if the failure was not an answer. */
  public int status() {
    return failure.status();
  }

  /** Empty if the server gave none. */
  public Map<String, Object> details() {
    return failure.details();
  }

  /** The id in the server's log, or null. */
  public String requestId() {
    return failure.requestId();
  }

  /** The wait that the server asked for, or null. */
  public Duration retryAfter() {
    return failure.retryAfter();
  }
}
