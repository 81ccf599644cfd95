package com.kindgi.client.core;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.kindgi.client.CallOptions;
import com.kindgi.client.Json;
import com.kindgi.client.ValidationException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;

/** One call of an operation, however many tries it takes. */
public final class Call {
  final CallOptions options;
  private final String method;
  private String path;
  private Map<String, Object> query = Map.of();
  private Object json;
  private BodyPublisher body = BodyPublishers.noBody();
  private String mediaType;
  private boolean keyed;

  public Call(String method, String route, CallOptions options) {
    this.method = method;
    this.path = route;
    this.options = present("options", options);
  }

  public Call path(String name, Object value) {
    String id = Wire.text(present(name, value));
    // A URL drops these segments even when they are encoded, and the call would hit another route.
    if (id.isEmpty() || id.equals(".") || id.equals("..")) {
      throw new ValidationException(name, "must be an id, not \"" + id + "\"");
    }
    path = path.replace("{" + name + "}", Wire.urlEncoded(name, id));
    return this;
  }

  public Call query(Model params) {
    query = params == null ? Map.of() : Model.fields(params);
    return this;
  }

  public Call json(Object value) {
    json = present("body", value);
    return bytes("application/json", Json.write(value));
  }

  public Call optionalJson(Object value) {
    return json(value == null ? Map.of() : value);
  }

  public Call bytes(String type, byte[] content) {
    mediaType = type;
    body = BodyPublishers.ofByteArray(present("body", content));
    return this;
  }

  public Call form(Model fields) {
    Multipart form = Multipart.of(Model.fields(present("body", fields)));
    mediaType = form.mediaType();
    body = form.content();
    return this;
  }

  public Call keyed() {
    keyed = true;
    return this;
  }

  /** Moves the call on to another page. Its filters stay, since a cursor is tied to them. */
  Call at(String cursor) {
    if (json != null) {
      return json(Wire.JSON.<ObjectNode>valueToTree(json).put("cursor", cursor));
    }
    query = new LinkedHashMap<>(query);
    query.put("cursor", cursor);
    return this;
  }

  /** Whether sending it twice does no more than sending it once. */
  boolean repeatable() {
    return keyed || method.equals("GET");
  }

  HttpRequest.Builder request(String baseUrl, Map<String, String> clientHeaders) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(baseUrl + path + queryString()));
    if (!method.equals("GET")) {
      request.method(method, body);
    }
    clientHeaders.forEach(request::setHeader);
    if (mediaType != null) {
      request.setHeader("content-type", mediaType);
    }
    if (keyed) {
      String key = options.idempotencyKey();
      request.setHeader("idempotency-key", key == null ? UUID.randomUUID().toString() : key);
    }
    options.headers().forEach(request::setHeader);
    return request;
  }

  private String queryString() {
    StringJoiner pairs = new StringJoiner("&", "?", "").setEmptyValue("");
    query.forEach(
        (name, value) -> {
          for (Object item : value instanceof List<?> list ? list : List.of(value)) {
            pairs.add(Wire.urlEncoded(name, name) + "=" + Wire.urlEncoded(name, Wire.text(item)));
          }
        });
    return pairs.toString();
  }

  private static <T> T present(String name, T value) {
    if (value == null) {
      throw new ValidationException(name, "is required");
    }
    return value;
  }
}
