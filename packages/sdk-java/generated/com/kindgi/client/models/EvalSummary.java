// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.Map;

/**
 * May be null: erased.
 * @param cases The test set's cases that are not erased.
 * @param errors Those whose result is an error.
 * @param stopped Those with no result.
 * @param erased The erased cases, which no other figure includes. Absent at zero.
 */
@JsonDeserialize(builder = EvalSummary.Builder.class)
public record EvalSummary(
    String evalRunId, EvalRunStatus status, Instant completedAt, EvalSuiteRef suite, EvalCandidate candidate,
    long cases, long errors, long stopped, Long erased, EvalMetrics metrics,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String evalRunId;
    private EvalRunStatus status;
    private Instant completedAt;
    private EvalSuiteRef suite;
    private EvalCandidate candidate;
    private Long cases;
    private Long errors;
    private Long stopped;
    private Long erased;
    private EvalMetrics metrics;

    public Builder evalRunId(String value) { evalRunId = value; return this; }
    public Builder status(EvalRunStatus value) { status = value; return this; }
    public Builder completedAt(Instant value) { completedAt = value; return this; }
    public Builder suite(EvalSuiteRef value) { suite = value; return this; }
    public Builder candidate(EvalCandidate value) { candidate = value; return this; }
    public Builder cases(long value) { cases = value; return this; }
    public Builder errors(long value) { errors = value; return this; }
    public Builder stopped(long value) { stopped = value; return this; }
    public Builder erased(long value) { erased = value; return this; }
    public Builder metrics(EvalMetrics value) { metrics = value; return this; }
    public EvalSummary build() {
      return new EvalSummary(
          required("evalRunId", evalRunId), required("status", status), required("completedAt", completedAt),
          required("suite", suite), required("candidate", candidate), required("cases", cases),
          required("errors", errors), required("stopped", stopped), erased, required("metrics", metrics),
          additionalProperties());
    }
  }
}
