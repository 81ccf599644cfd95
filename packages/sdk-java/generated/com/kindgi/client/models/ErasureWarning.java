// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.util.List;
import java.util.Map;

@JsonDeserialize(builder = ErasureWarning.Builder.class)
public record ErasureWarning(Code code, String message, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Code extends WireEnum {
    public static final Code ERASURE_UNMATCHABLE = new Code("erasure-unmatchable");

    private static final List<Code> known = List.of(ERASURE_UNMATCHABLE);

    private Code(String value) { super(value); }
    public static List<Code> values() { return known; }
    @JsonCreator
    public static Code of(String value) { return find(known, value, Code::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private Code code;
    private String message;

    public Builder code(Code value) { code = value; return this; }
    public Builder message(String value) { message = value; return this; }
    public ErasureWarning build() {
      return new ErasureWarning(required("code", code), required("message", message), additionalProperties());
    }
  }
}
