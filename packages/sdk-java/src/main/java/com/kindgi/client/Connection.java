package com.kindgi.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.core.Wire;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** A server, and the token that belongs to it. */
final class Connection {
  private static final String RC_FILE = ".kindgirc.json";
  private static final AtomicBoolean WARNED = new AtomicBoolean();

  final String baseUrl;
  final String token;

  private Connection(String baseUrl, String token) {
    this.baseUrl = normalised(baseUrl);
    this.token = Wire.headerValue("token", token.strip());
  }

  /** A discovered token goes only to its own URL, and a given token never to a discovered URL. */
  static Connection resolve(
      String givenUrl, String givenToken, Map<String, String> environment, Path folder) {
    String url = givenUrl != null ? givenUrl : variable(environment, "KINDGI_API_URL");
    String token = givenToken != null ? givenToken : variable(environment, "KINDGI_API_TOKEN");
    if (token != null) {
      if (url == null) {
        throw new IllegalStateException(
            "A token was given but no URL: call baseUrl or set KINDGI_API_URL.");
      }
      return new Connection(url, token);
    }
    boolean production =
        Stream.of("KINDGI_ENV", "NODE_ENV").map(environment::get).anyMatch("production"::equals);
    Path file = production ? null : findRcFile(folder);
    if (file != null) {
      Connection dev = read(file);
      if (url == null || normalised(url).equals(dev.baseUrl)) {
        if (!WARNED.getAndSet(true)) {
          String notice = "Using the development server at " + dev.baseUrl + ", from " + file;
          System.getLogger(Kindgi.class.getName()).log(System.Logger.Level.WARNING, notice);
        }
        return dev;
      }
    }
    throw new IllegalStateException(
        url == null
            ? "No server found: set KINDGI_API_URL and KINDGI_API_TOKEN, or start `kindgi dev`."
            : "No token for " + url + ": call token or set KINDGI_API_TOKEN.");
  }

  private static String variable(Map<String, String> environment, String name) {
    String value = environment.get(name);
    return value == null || value.isEmpty() ? null : value;
  }

  private static String normalised(String url) {
    String base = url.strip().replaceAll("/+$", "");
    if (!base.matches("(?i)https?://[^\\s?#]+") || URI.create(base).getHost() == null) {
      throw new ValidationException(
          "baseUrl", "must have http:// or https://, a valid host and no query: " + url);
    }
    return base;
  }

  private static Path findRcFile(Path start) {
    return Stream.iterate(start.toAbsolutePath(), Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolve(RC_FILE))
        .filter(Files::exists)
        .findFirst()
        .orElse(null);
  }

  private static Connection read(Path file) {
    String complaint = file + " must be JSON with \"apiUrl\" and \"token\".";
    JsonNode content;
    try {
      content = Wire.JSON.readTree(Files.readAllBytes(file));
    } catch (JsonProcessingException error) {
      // Without the cause, which could quote the token.
      throw new IllegalStateException(complaint);
    } catch (IOException error) {
      throw new IllegalStateException(file + " can't be read.", error);
    }
    if (!content.path("apiUrl").isTextual() || !content.path("token").isTextual()) {
      throw new IllegalStateException(complaint);
    }
    return new Connection(content.get("apiUrl").asText(), content.get("token").asText());
  }
}
