// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * May be null: selector, lastError, waitingOn, forced, settleRoundsCapped, startedAt, completedAt, replayedAt,
 * scrubbedAt, warnings.
 * @param selector Absent once the erasure has completed or failed.
 * @param requestedBy <code>user:&#60;id&#62;</code> or <code>service:&#60;id&#62;</code>.
 * @param matchable Whether the ledger has a keyed hash, by which a replay finds the person.
 * @param counts What each store has cleared so far.
 * @param attempts Failed tries. Waiting is not one.
 * @param lastError The code of the last failure, or <code>not-yet:&#60;reason&#62;</code> during a wait.
 * @param forced An admin ended its wait.
 * @param settleRoundsCapped A run began after the erasure had settled, and was cancelled with no wait.
 * @param scrubbedAt Since when the erased bytes are also gone from the database's live files.
 */
@JsonDeserialize(builder = MemoryErasureCreated.Builder.class)
public record MemoryErasureCreated(
    String id, ErasureSelectorKind selectorKind, ErasureSelector selector, ErasureStatus status,
    ErasurePhase phase, String requestedBy, boolean matchable, Map<String, Long> counts, long attempts,
    String lastError, ErasureWait waitingOn, Boolean forced, Boolean settleRoundsCapped, Instant createdAt,
    Instant startedAt, Instant completedAt, Instant replayedAt, Instant scrubbedAt, List<ErasureWarning> warnings,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private String id;
    private ErasureSelectorKind selectorKind;
    private ErasureSelector selector;
    private ErasureStatus status;
    private ErasurePhase phase;
    private String requestedBy;
    private Boolean matchable;
    private Map<String, Long> counts;
    private Long attempts;
    private String lastError;
    private ErasureWait waitingOn;
    private Boolean forced;
    private Boolean settleRoundsCapped;
    private Instant createdAt;
    private Instant startedAt;
    private Instant completedAt;
    private Instant replayedAt;
    private Instant scrubbedAt;
    private List<ErasureWarning> warnings;

    public Builder id(String value) { id = value; return this; }
    public Builder selectorKind(ErasureSelectorKind value) { selectorKind = value; return this; }
    public Builder selector(ErasureSelector value) { selector = value; return this; }
    public Builder status(ErasureStatus value) { status = value; return this; }
    public Builder phase(ErasurePhase value) { phase = value; return this; }
    public Builder requestedBy(String value) { requestedBy = value; return this; }
    public Builder matchable(boolean value) { matchable = value; return this; }
    public Builder counts(Map<String, Long> value) { counts = copy(value); return this; }
    public Builder attempts(long value) { attempts = value; return this; }
    public Builder lastError(String value) { lastError = value; return this; }
    public Builder waitingOn(ErasureWait value) { waitingOn = value; return this; }
    public Builder forced(boolean value) { forced = value; return this; }
    public Builder settleRoundsCapped(boolean value) { settleRoundsCapped = value; return this; }
    public Builder createdAt(Instant value) { createdAt = value; return this; }
    public Builder startedAt(Instant value) { startedAt = value; return this; }
    public Builder completedAt(Instant value) { completedAt = value; return this; }
    public Builder replayedAt(Instant value) { replayedAt = value; return this; }
    public Builder scrubbedAt(Instant value) { scrubbedAt = value; return this; }
    public Builder warnings(List<ErasureWarning> value) { warnings = copy(value); return this; }
    public MemoryErasureCreated build() {
      return new MemoryErasureCreated(
          required("id", id), required("selectorKind", selectorKind), selector, required("status", status),
          required("phase", phase), required("requestedBy", requestedBy), required("matchable", matchable),
          required("counts", counts), required("attempts", attempts), lastError, waitingOn, forced, settleRoundsCapped,
          required("createdAt", createdAt), startedAt, completedAt, replayedAt, scrubbedAt, warnings,
          additionalProperties());
    }
  }
}
