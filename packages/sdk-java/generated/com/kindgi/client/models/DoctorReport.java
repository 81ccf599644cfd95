// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.models;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.kindgi.client.core.Model;
import com.kindgi.client.core.ModelBuilder;
import java.util.List;
import java.util.Map;

/**
 * May be null: ledgerProblem.
 * @param replayable There is a ledger key, so an erasure can be repeated after a restore.
 * @param ledgered Erasures go into a ledger outside the database, which is replayed with no manual step.
 * @param ledgerProblem What is wrong with the ledger's folder.
 * @param signed There is a key to sign receipts and exports with.
 * @param compliance Audit events are classified and purged.
 * @param sweepScheduled Deleted records are purged on a schedule.
 * @param openErasures Erasures that have not completed, failed ones included.
 * @param longestOpen The ten oldest of them, oldest first.
 * @param purgeBacklog Records past their grace period that a sweep has yet to purge.
 */
@JsonDeserialize(builder = DoctorReport.Builder.class)
public record DoctorReport(
    boolean replayable, boolean ledgered, String ledgerProblem, boolean signed, boolean compliance,
    boolean sweepScheduled, ScrubState scrub, long openErasures, List<OpenErasure> longestOpen, long purgeBacklog,
    Map<String, Object> additionalProperties) implements Model {
  public static Builder builder() { return new Builder(); }
  @Override public String toString() { return Model.describe(this); }

  public static final class Builder extends ModelBuilder<Builder> {
    private Boolean replayable;
    private Boolean ledgered;
    private String ledgerProblem;
    private Boolean signed;
    private Boolean compliance;
    private Boolean sweepScheduled;
    private ScrubState scrub;
    private Long openErasures;
    private List<OpenErasure> longestOpen;
    private Long purgeBacklog;

    public Builder replayable(boolean value) { replayable = value; return this; }
    public Builder ledgered(boolean value) { ledgered = value; return this; }
    public Builder ledgerProblem(String value) { ledgerProblem = value; return this; }
    public Builder signed(boolean value) { signed = value; return this; }
    public Builder compliance(boolean value) { compliance = value; return this; }
    public Builder sweepScheduled(boolean value) { sweepScheduled = value; return this; }
    public Builder scrub(ScrubState value) { scrub = value; return this; }
    public Builder openErasures(long value) { openErasures = value; return this; }
    public Builder longestOpen(List<OpenErasure> value) { longestOpen = copy(value); return this; }
    public Builder purgeBacklog(long value) { purgeBacklog = value; return this; }
    public DoctorReport build() {
      return new DoctorReport(
          required("replayable", replayable), required("ledgered", ledgered), ledgerProblem, required("signed", signed),
          required("compliance", compliance), required("sweepScheduled", sweepScheduled), required("scrub", scrub),
          required("openErasures", openErasures), required("longestOpen", longestOpen),
          required("purgeBacklog", purgeBacklog), additionalProperties());
    }
  }
}
