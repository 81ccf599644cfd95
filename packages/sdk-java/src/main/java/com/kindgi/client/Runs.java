package com.kindgi.client;

import com.kindgi.client.core.Deadline;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.BeginRunBody;
import com.kindgi.client.models.ResumeRunBody;
import com.kindgi.client.models.ResumedRun;
import com.kindgi.client.models.Run;
import com.kindgi.client.resources.RunsResource;
import java.time.Duration;

/** Runs, and the helper that records one. */
public final class Runs extends RunsResource {
  static final Duration HEARTBEAT = Duration.ofSeconds(5);

  private final Kindgi client;
  private final Duration heartbeat;

  Runs(Kindgi client, Transport transport, Duration heartbeat) {
    super(transport);
    this.client = client;
    this.heartbeat = heartbeat;
  }

  /** How often a turn stores its records and renews its lease. 5 seconds unless set. */
  public Runs withHeartbeat(Duration interval) {
    if (interval.toMillis() < 1) {
      throw new ValidationException("interval", "must be a millisecond or more");
    }
    return new Runs(client, transport, interval);
  }

  /**
   * Records one turn of an agent or flow. The run's lease is kept while {@code work} goes on. The
   * run then completes with what that returns, or fails if it throws. Not on a Kindgi runtime.
   */
  public <T, X extends Exception> T turn(BeginRunBody body, Turn.Work<Run, T, X> work) throws X {
    Run run = begin(body);
    Duration interval =
        body.leaseSeconds() == null
            ? heartbeat
            : Deadline.shorter(heartbeat, Duration.ofSeconds(body.leaseSeconds()).dividedBy(3));
    return new Turn<>(client, run, run.id(), run.agent(), body.participantId())
        .perform(work, interval);
  }

  /**
   * Takes up a suspended run, and goes on as {@link #turn} does.
   *
   * @throws ConflictException with the code {@code approval-open}, until its approval is decided
   */
  public <T, X extends Exception> T resumeTurn(
      String runId, ResumeRunBody body, Turn.Work<ResumedRun, T, X> work) throws X {
    ResumedRun run = resume(runId, body);
    return new Turn<>(client, run, run.id(), run.agent(), null).perform(work, heartbeat);
  }

  public <T, X extends Exception> T resumeTurn(String runId, Turn.Work<ResumedRun, T, X> work)
      throws X {
    return resumeTurn(runId, null, work);
  }
}
