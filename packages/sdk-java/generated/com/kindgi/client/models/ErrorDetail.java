// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.Map;

/** May be null: details. */
@JsonDeserialize(builder = ErrorDetail.Builder.class)
public record ErrorDetail(
    String code, String message, Map<String, Object> details, String requestId,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String code;
    private String message;
    private Map<String, Object> details;
    private String requestId;

    public Builder code(String value) { code = value; return this; }
    public Builder message(String value) { message = value; return this; }
    public Builder details(Map<String, ?> value) { details = copy(value); return this; }
    public Builder requestId(String value) { requestId = value; return this; }
    public ErrorDetail build() {
      return new ErrorDetail(
          required("code", code), required("message", message), details, required("requestId", requestId),
          additionalProperties());
    }
  }
}
