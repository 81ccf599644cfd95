package com.kindgi.client.core;

import com.kindgi.client.CallOptions;
import com.kindgi.client.Download;
import com.kindgi.client.Json;
import com.kindgi.client.KindgiApiException;
import com.kindgi.client.NetworkException;
import com.kindgi.client.ValidationException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Sends calls, with retries, within one deadline each. It holds no state that changes. */
public final class Transport {
  private static final int MOST_ERROR_BYTES = 10 << 20;

  private interface Reader<T> {
    T read(HttpResponse<BodyStream> response) throws IOException;
  }

  private final HttpClient http;
  private final String baseUrl;
  private final CallOptions defaults;

  public Transport(HttpClient http, String baseUrl, CallOptions defaults) {
    this.http = http;
    this.baseUrl = baseUrl;
    this.defaults = defaults;
  }

  public <T> T fetch(Class<T> type, Call call) {
    return exchange(
        call,
        response -> {
          byte[] body = response.body().readAllBytes();
          try {
            return Json.read(body, type);
          } catch (ValidationException error) {
            throw Failure.unreadable(response, body, type, error);
          }
        });
  }

  /** For an operation whose answer has no body. */
  public Void send(Call call) {
    exchange(call, response -> response.body().readAllBytes());
    return null;
  }

  /** The answer, as soon as its headers have come. */
  public Download open(Call call) {
    return exchange(call, HttpResponse::body);
  }

  public <P, T> Stream<T> items(
      Class<P> type, Function<P, List<T>> data, Function<P, String> nextCursor, Call call) {
    return StreamSupport.stream(
        new Pages<>(call, next -> fetch(type, next), data, nextCursor), false);
  }

  private <T> T exchange(Call call, Reader<T> reader) {
    Deadline deadline =
        new Deadline(Objects.requireNonNullElse(call.options.timeout(), defaults.timeout()));
    int maxRetries = Objects.requireNonNullElse(call.options.maxRetries(), defaults.maxRetries());
    HttpRequest.Builder request = call.request(baseUrl, defaults.headers());
    for (int retries = 0; ; retries++) {
      try {
        return tryOnce(request, deadline, reader);
      } catch (KindgiApiException error) {
        if (!call.repeatable() || retries >= maxRetries) {
          throw error;
        }
        // The server's own error says more than the timeout that a longer wait would end in.
        Deadline.sleep(
            Retries.delay(error, retries)
                .filter(delay -> delay.compareTo(deadline.remaining()) < 0)
                .orElseThrow(() -> error));
      }
    }
  }

  private <T> T tryOnce(HttpRequest.Builder request, Deadline deadline, Reader<T> reader) {
    try {
      // The JDK refuses a timeout of zero.
      request.timeout(deadline.remaining().plusNanos(1));
      HttpResponse<BodyStream> response =
          http.send(request.build(), head -> new BodyStream(head.headers(), deadline));
      // A redirect too: following it would turn a write into a GET that looks like success.
      if (response.statusCode() / 100 != 2) {
        try (BodyStream body = response.body()) {
          throw Failure.refused(response, body.readNBytes(MOST_ERROR_BYTES));
        }
      }
      return reader.read(response);
    } catch (InterruptedException | InterruptedIOException interruption) {
      throw Deadline.cancelled();
    } catch (IOException error) {
      String why =
          error instanceof HttpTimeoutException ? " within " + deadline + "." : ": " + error;
      throw new NetworkException("No whole answer from " + baseUrl + why, error);
    }
  }
}
