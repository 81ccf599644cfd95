package com.kindgi.client;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.kindgi.client.core.Failure;
import com.kindgi.client.core.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Iterator;
import java.util.Map;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * All that is held about a person, read once, as it arrives. Close it. Reading throws unless the
 * export ends with its {@code done} line, so a part never passes for the whole.
 */
public final class AccessExport implements Iterable<AccessExport.Entry>, AutoCloseable {
  /** A {@code withheld} record also holds someone else's words, so it has only its ids. */
  public record Entry(String store, Map<String, Object> record, boolean withheld) {}

  private record Line(
      String store,
      Map<String, Object> record,
      boolean withheld,
      boolean done,
      Map<String, Long> counts) {}

  private static final ObjectReader LINES =
      Wire.JSON
          .readerFor(Line.class)
          .without(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private final InputStream source;
  private boolean started;
  private JsonParser parser;
  private Map<String, Long> counts;

  /** Reads NDJSON, from the server or from a saved file. */
  public AccessExport(InputStream source) {
    this.source = source;
  }

  public Stream<Entry> stream() {
    start();
    Spliterator<Entry> entries =
        new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
          @Override
          public boolean tryAdvance(Consumer<? super Entry> action) {
            Entry entry = counts == null ? next() : null;
            if (entry != null) {
              action.accept(entry);
            }
            return entry != null;
          }
        };
    return StreamSupport.stream(entries, false).onClose(this::close);
  }

  @Override
  public Iterator<Entry> iterator() {
    return stream().iterator();
  }

  /** The records per store. They are on the last line, so read the entries first. */
  public Map<String, Long> counts() {
    if (counts == null) {
      throw new IllegalStateException("The counts come last: read every entry first.");
    }
    return counts;
  }

  /**
   * Writes the NDJSON to a file that only its owner can read, which appears only if it is whole.
   */
  public Map<String, Long> saveTo(Path file) throws IOException {
    start();
    try (source) {
      Path partial =
          Files.createTempFile(file.toAbsolutePath().getParent(), ".access-export", null);
      try {
        try (var out = Files.newOutputStream(partial)) {
          source.transferTo(out);
        }
        try (AccessExport saved = new AccessExport(Files.newInputStream(partial))) {
          saved.forEach(entry -> {});
          counts = saved.counts();
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        return counts;
      } finally {
        Files.deleteIfExists(partial);
      }
    }
  }

  @Override
  public void close() {
    try {
      source.close();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private void start() {
    if (started) {
      throw new IllegalStateException("An access export can be read only once.");
    }
    started = true;
  }

  /** Null after the last entry. */
  private Entry next() {
    try {
      if (parser == null) {
        parser = Wire.JSON.createParser(source);
      }
      if (parser.nextToken() == null) {
        throw incomplete("it ends before its `done` line");
      }
      Line line = LINES.readValue(parser);
      if (line != null && line.store() != null) {
        return new Entry(line.store(), line.record(), line.withheld());
      }
      if (line == null || !line.done() || line.counts() == null) {
        throw incomplete(position() + " is not a record");
      }
      if (parser.nextToken() != null) {
        throw incomplete(position() + " comes after its `done` line");
      }
      counts = line.counts();
      return null;
    } catch (JsonProcessingException error) {
      throw incomplete(position() + " is not a record in JSON");
    } catch (IOException error) {
      close();
      throw new NetworkException("The access export is not whole: " + error.getMessage(), error);
    }
  }

  private String position() {
    return "line " + parser.currentLocation().getLineNr();
  }

  private ServerException incomplete(String why) {
    close();
    String message = "The access export is not whole: " + why + ".";
    return new ServerException(Failure.local(message, "invalid-response", Map.of()), null);
  }
}
