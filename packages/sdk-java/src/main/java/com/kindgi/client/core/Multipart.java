package com.kindgi.client.core;

import com.kindgi.client.Upload;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A {@code multipart/form-data} body. */
record Multipart(String mediaType, BodyPublisher content) {
  static Multipart of(Map<String, Object> fields) {
    String boundary = UUID.randomUUID().toString();
    StringBuilder texts = new StringBuilder();
    List<BodyPublisher> parts = new ArrayList<>();
    fields.forEach(
        (name, value) -> {
          String head =
              "--" + boundary + "\r\nContent-Disposition: form-data; name=" + quoted(name);
          if (value instanceof Upload file) {
            String about =
                "; filename=" + quoted(file.name()) + "\r\nContent-Type: " + file.contentType();
            parts.add(BodyPublishers.ofString(head + about + "\r\n\r\n"));
            parts.add(file.content());
            parts.add(BodyPublishers.ofString("\r\n"));
          } else {
            texts.append(head).append("\r\n\r\n").append(Wire.text(value)).append("\r\n");
          }
        });
    // Before the files, so that a server knows them when it starts to store one.
    parts.add(0, BodyPublishers.ofString(texts.toString()));
    parts.add(BodyPublishers.ofString("--" + boundary + "--\r\n"));
    return new Multipart(
        "multipart/form-data; boundary=" + boundary,
        BodyPublishers.concat(parts.toArray(BodyPublisher[]::new)));
  }

  /**
   * A quoted string. It has no escape for a line break, so that is written as a browser does it.
   */
  private static String quoted(String text) {
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + escaped.replace("\r", "%0D").replace("\n", "%0A") + '"';
  }
}
