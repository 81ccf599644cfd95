// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * The copy of a judged run. Its input and output are null once the run is erased.
 * May be null: input, output.
 */
@JsonDeserialize(builder = JudgedRun.Builder.class)
public record JudgedRun(
    String runId, JudgedSubject subject, @JsonInclude Object input, @JsonInclude Object output,
    Instant capturedAt, Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;
    private JudgedSubject subject;
    private Object input;
    private Object output;
    private Instant capturedAt;

    public Builder runId(String value) { runId = value; return this; }
    public Builder subject(JudgedSubject value) { subject = value; return this; }
    public Builder input(Object value) { input = value; return this; }
    public Builder output(Object value) { output = value; return this; }
    public Builder capturedAt(Instant value) { capturedAt = value; return this; }
    public JudgedRun build() {
      return new JudgedRun(
          required("runId", runId), required("subject", subject), input, output, required("capturedAt", capturedAt),
          additionalProperties());
    }
  }
}
