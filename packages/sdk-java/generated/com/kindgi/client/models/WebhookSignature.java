// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

/**
 * Where and how the sender writes its HMAC-SHA256.
 * May be null: header, encoding, prefix.
 * @param header <code>X-Kindgi-Signature</code> unless given.
 * @param encoding <code>hex</code> unless given.
 * @param prefix What comes before it in the header, such as <code>sha256=</code>.
 */
@JsonDeserialize(builder = WebhookSignature.Builder.class)
public record WebhookSignature(
    String header, Encoding encoding, String prefix, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Encoding extends WireEnum {
    public static final Encoding HEX = new Encoding("hex");
    public static final Encoding BASE64 = new Encoding("base64");

    private static final List<Encoding> known = List.of(HEX, BASE64);

    private Encoding(String value) { super(value); }
    public static List<Encoding> values() { return known; }
    @JsonCreator
    public static Encoding of(String value) { return find(known, value, Encoding::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String header;
    private Encoding encoding;
    private String prefix;

    public Builder header(String value) { header = value; return this; }
    public Builder encoding(Encoding value) { encoding = value; return this; }
    public Builder prefix(String value) { prefix = value; return this; }
    public WebhookSignature build() { return new WebhookSignature(header, encoding, prefix, additionalProperties()); }
  }
}
