package com.kindgi.client;

import com.kindgi.client.core.Wire;
import java.io.FileNotFoundException;
import java.net.URLConnection;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A file to send. Its content is read again for each try of a call. */
public record Upload(String name, String contentType, BodyPublisher content) {
  public Upload {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(content, "content");
    Wire.headerValue("contentType", contentType);
  }

  /** Streams the file from the disk. */
  public static Upload of(Path file) throws FileNotFoundException {
    if (!Files.isRegularFile(file)) {
      throw new FileNotFoundException(file + " is not a file.");
    }
    return named(file.getFileName().toString(), BodyPublishers.ofFile(file));
  }

  public static Upload of(String name, byte[] content) {
    return named(name, BodyPublishers.ofByteArray(content));
  }

  private static Upload named(String name, BodyPublisher content) {
    String type = URLConnection.guessContentTypeFromName(name);
    return new Upload(name, type == null ? "application/octet-stream" : type, content);
  }
}
