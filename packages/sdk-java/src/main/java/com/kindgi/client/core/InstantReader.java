package com.kindgi.client.core;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.datatype.jsr310.deser.InstantDeserializer;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Reads the server's own form of a time with no formatter, which is slow over a full page. */
final class InstantReader extends JsonDeserializer<Instant> {
  private static final String FORM = "0000-00-00T00:00:00.000Z";

  @Override
  public Instant deserialize(JsonParser parser, DeserializationContext context) throws IOException {
    String text = parser.getText();
    if (!hasForm(text)) {
      return InstantDeserializer.INSTANT.deserialize(parser, context);
    }
    try {
      return LocalDateTime.of(
              number(text, 0, 4),
              number(text, 5, 7),
              number(text, 8, 10),
              number(text, 11, 13),
              number(text, 14, 16),
              number(text, 17, 19),
              number(text, 20, 23) * 1_000_000)
          .toInstant(ZoneOffset.UTC);
    } catch (DateTimeException error) {
      throw context.weirdStringException(text, Instant.class, error.getMessage());
    }
  }

  private static boolean hasForm(String text) {
    boolean fits = text.length() == FORM.length();
    for (int index = 0; fits && index < FORM.length(); index++) {
      char character = text.charAt(index);
      fits = FORM.charAt(index) == (character >= '0' && character <= '9' ? '0' : character);
    }
    return fits;
  }

  private static int number(String text, int start, int end) {
    return Integer.parseInt(text, start, end, 10);
  }
}
