// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import com.kindgi.client.core.WireEnum;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** May be null: candidate, completedAt, result. */
@JsonDeserialize(builder = EvalRun.Builder.class)
public record EvalRun(
    String runId, String tenantId, String suiteId, String suiteVersion, Kind kind, EvalCandidate candidate,
    EvalRunStatus status, boolean dryRun, Instant startedAt, Instant completedAt, EvalRunResult result,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Kind extends WireEnum {
    public static final Kind JUDGED = new Kind("judged");

    private static final List<Kind> known = List.of(JUDGED);

    private Kind(String value) { super(value); }
    public static List<Kind> values() { return known; }
    @JsonCreator
    public static Kind of(String value) { return find(known, value, Kind::new); }
  }

  public static final class Builder extends ModelBuilder<Builder> {
    private String runId;
    private String tenantId;
    private String suiteId;
    private String suiteVersion;
    private Kind kind;
    private EvalCandidate candidate;
    private EvalRunStatus status;
    private Boolean dryRun;
    private Instant startedAt;
    private Instant completedAt;
    private EvalRunResult result;

    public Builder runId(String value) { runId = value; return this; }
    public Builder tenantId(String value) { tenantId = value; return this; }
    public Builder suiteId(String value) { suiteId = value; return this; }
    public Builder suiteVersion(String value) { suiteVersion = value; return this; }
    public Builder kind(Kind value) { kind = value; return this; }
    public Builder candidate(EvalCandidate value) { candidate = value; return this; }
    public Builder status(EvalRunStatus value) { status = value; return this; }
    public Builder dryRun(boolean value) { dryRun = value; return this; }
    public Builder startedAt(Instant value) { startedAt = value; return this; }
    public Builder completedAt(Instant value) { completedAt = value; return this; }
    public Builder result(EvalRunResult value) { result = value; return this; }
    public EvalRun build() {
      return new EvalRun(
          required("runId", runId), required("tenantId", tenantId), required("suiteId", suiteId),
          required("suiteVersion", suiteVersion), required("kind", kind), candidate, required("status", status),
          required("dryRun", dryRun), required("startedAt", startedAt), completedAt, result, additionalProperties());
    }
  }
}
