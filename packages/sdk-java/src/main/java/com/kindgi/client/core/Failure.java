package com.kindgi.client.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.AuthException;
import com.kindgi.client.ConflictException;
import com.kindgi.client.GuardrailViolationException;
import com.kindgi.client.InvalidRequestException;
import com.kindgi.client.KindgiApiException;
import com.kindgi.client.NotFoundException;
import com.kindgi.client.RateLimitedException;
import com.kindgi.client.ServerException;
import java.io.IOException;
import java.io.Serializable;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;

/** What is known of a failed call. {@code status} is 0 if no answer came. */
public record Failure(
    String message,
    int status,
    String serverCode,
    Map<String, Object> details,
    String requestId,
    Duration retryAfter)
    implements Serializable {
  private static final int EXCERPT_BYTES = 200;

  /** A failure that the client found by itself. */
  public static Failure local(String message, String serverCode, Map<String, Object> details) {
    return new Failure(message, 0, serverCode, details, null, null);
  }

  /** The exception for an answer outside 2xx. Its body may be a proxy's page, or empty. */
  static KindgiApiException refused(HttpResponse<?> response, byte[] body) {
    JsonNode error = errorOf(body);
    JsonNode details = error.path("details");
    Failure failure =
        new Failure(
            error.path("message").asText("HTTP " + response.statusCode() + excerpt(body)),
            response.statusCode(),
            error.path("code").textValue(),
            details.isObject() ? Wire.JSON.convertValue(details, Wire.OBJECT) : Map.of(),
            error.path("requestId").asText(requestId(response)),
            response
                .headers()
                .firstValue("retry-after")
                .map(Retries::parseRetryAfter)
                .orElse(null));
    if ("guardrail-violation".equals(failure.serverCode)) {
      return new GuardrailViolationException(failure);
    }
    return switch (failure.status) {
      case 400, 413, 422 -> new InvalidRequestException(failure);
      case 401, 403 -> new AuthException(failure);
      case 404, 410 -> new NotFoundException(failure);
      case 409 -> new ConflictException(failure);
      case 429 -> new RateLimitedException(failure);
      default -> new ServerException(failure, null);
    };
  }

  /** The exception for a 2xx whose body is not what the operation returns. */
  static ServerException unreadable(
      HttpResponse<?> response, byte[] body, Class<?> type, Throwable cause) {
    // JSON is not quoted, since it may hold a person's words, and messages get logged.
    boolean json = response.headers().firstValue("content-type").orElse("").contains("json");
    int status = response.statusCode();
    String message =
        "HTTP "
            + status
            + " came with a body that is not a "
            + type.getSimpleName()
            + (json ? "." : excerpt(body));
    return new ServerException(
        new Failure(message, status, "invalid-response", Map.of(), requestId(response), null),
        cause);
  }

  private static JsonNode errorOf(byte[] body) {
    try {
      return Wire.JSON.readTree(body).path("error");
    } catch (IOException notJson) {
      return Wire.JSON.missingNode();
    }
  }

  private static String requestId(HttpResponse<?> response) {
    return response.headers().firstValue("x-request-id").orElse(null);
  }

  private static String excerpt(byte[] body) {
    return body.length == 0
        ? ""
        : ": " + new String(body, 0, Math.min(body.length, EXCERPT_BYTES), UTF_8);
  }
}
