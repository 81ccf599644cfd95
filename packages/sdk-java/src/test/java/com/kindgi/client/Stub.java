package com.kindgi.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.core.Background;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** A local server that answers with a function, and keeps what it was sent. */
final class Stub implements AutoCloseable {
  record Request(String method, URI uri, Map<String, List<String>> headers, byte[] body) {
    JsonNode json() {
      return Json.read(body, JsonNode.class);
    }
  }

  record Answer(int status, byte[] body) {
    static Answer ok(Object json) {
      return new Answer(200, Json.write(json));
    }
  }

  interface Handler {
    Answer answer(Request request) throws IOException, InterruptedException;
  }

  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  final List<Request> requests = new CopyOnWriteArrayList<>();
  final Kindgi client;
  private final HttpServer server;

  Stub(Handler handler) throws IOException {
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.setExecutor(Background.SHARED.executor());
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            Request request =
                new Request(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI(),
                    exchange.getRequestHeaders(),
                    exchange.getRequestBody().readAllBytes());
            requests.add(request);
            Answer answer = handler.answer(request);
            exchange.sendResponseHeaders(answer.status(), answer.body().length);
            exchange.getResponseBody().write(answer.body());
          } catch (InterruptedException interruption) {
            throw new InterruptedIOException();
          }
        });
    server.start();
    client =
        Kindgi.builder()
            .baseUrl("http://127.0.0.1:" + server.getAddress().getPort())
            .token("test")
            .maxRetries(0)
            .build();
  }

  /** Passes a request on to another local server. */
  static Answer forward(Request request, HttpClient http, String url, String token)
      throws IOException, InterruptedException {
    HttpRequest.Builder copy =
        HttpRequest.newBuilder(URI.create(url + request.uri()))
            .method(request.method(), BodyPublishers.ofByteArray(request.body()))
            .header("authorization", "Bearer " + token);
    for (String name : List.of("content-type", "idempotency-key")) {
      Objects.requireNonNullElse(request.headers().get(name), List.<String>of())
          .forEach(value -> copy.header(name, value));
    }
    HttpResponse<byte[]> response =
        http.send(copy.version(HttpClient.Version.HTTP_1_1).build(), BodyHandlers.ofByteArray());
    return new Answer(response.statusCode(), response.body());
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
