package com.kindgi.client.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanSerializer;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.kindgi.client.Json;
import com.kindgi.client.ValidationException;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Map;

/** How values are written in JSON, URLs and forms. */
public final class Wire {
  public static final TypeReference<Map<String, Object>> OBJECT = new TypeReference<>() {};

  // A signed export is one string, which can pass Jackson's default limit of 20 MB.
  private static final StreamReadConstraints ANY_STRING =
      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build();

  public static final ObjectMapper JSON =
      JsonMapper.builder(JsonFactory.builder().streamReadConstraints(ANY_STRING).build())
          .addModule(new JavaTimeModule())
          .addModule(new SimpleModule().addDeserializer(Instant.class, new InstantReader()))
          .addModule(new SimpleModule().setSerializerModifier(new RefuseScalaValues()))
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
          .build();

  private Wire() {}

  /** A value in a URL or a form. */
  static String text(Object value) {
    boolean plain =
        value instanceof String || value instanceof WireEnum || value instanceof Instant;
    return plain ? value.toString() : new String(Json.write(value), UTF_8);
  }

  static String urlEncoded(String name, String text) {
    // Half a surrogate pair would be sent as `?`, which could be another record's id.
    if (!UTF_8.newEncoder().canEncode(text)) {
      throw new ValidationException(name, "is not valid Unicode");
    }
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  /** The JDK would send other characters as `?`, or quote the value, a secret, in its error. */
  public static String headerValue(String name, String value) {
    if (value.isBlank()
        || !value.chars().allMatch(character -> character >= ' ' && character <= '~')) {
      throw new ValidationException(name, "must be printable ASCII, and not blank");
    }
    return value;
  }

  /**
   * Jackson would take a Scala map for a bean, write {@code {"empty":false}}, and lose its data.
   */
  private static final class RefuseScalaValues extends BeanSerializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public JsonSerializer<?> modifySerializer(
        SerializationConfig config, BeanDescription bean, JsonSerializer<?> serializer) {
      String type = bean.getBeanClass().getName();
      if (type.startsWith("scala.") && serializer instanceof BeanSerializer) {
        throw new IllegalArgumentException(type + " is a Scala value: convert it, as with asJava");
      }
      return serializer;
    }
  }
}
