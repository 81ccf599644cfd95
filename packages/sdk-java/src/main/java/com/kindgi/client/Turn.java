package com.kindgi.client;

import com.kindgi.client.core.Background;
import com.kindgi.client.core.Retries;
import com.kindgi.client.models.EndRunBody;
import com.kindgi.client.models.FactOrigin;
import com.kindgi.client.models.FactScope;
import com.kindgi.client.models.RunAgent;
import com.kindgi.client.models.RunRecord;
import com.kindgi.client.models.SuspendRunBody;
import com.kindgi.client.models.SuspendRunResult;
import com.kindgi.client.models.WriteFactBody;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A run that is being recorded. Any thread may record in it. */
public final class Turn<R> {
  /** What a turn does. It returns the run's output, which is anything that Jackson can write. */
  @FunctionalInterface
  public interface Work<R, T, X extends Exception> {
    T run(Turn<R> turn) throws X;
  }

  private final Kindgi client;
  private final R run;
  private final String runId;
  private final String conversationId;
  private final Recorder recorder;
  private volatile String participantId;
  private volatile KindgiApiException refusal;
  private volatile boolean closed;
  private volatile boolean suspended;

  Turn(Kindgi client, R run, String runId, RunAgent agent, String participantId) {
    this.client = client;
    this.run = run;
    this.runId = runId;
    this.conversationId = agent == null ? null : agent.conversationId();
    this.participantId = participantId;
    this.recorder = new Recorder(client.runs(), runId);
  }

  /** As it began. A resumed run also has its input, its saved state and the decision. */
  public R run() {
    return run;
  }

  /** Null for a flow. */
  public String conversationId() {
    return conversationId;
  }

  /** Whether the run was cancelled or erased, its lease lapsed, or a record was refused. */
  public boolean stopped() {
    return refusal != null;
  }

  /** Call it between the steps of long work, so that none is done for a run that was stopped. */
  public void throwIfStopped() {
    if (refusal != null) {
      throw refusal;
    }
  }

  /** Buffers records. They are stored in order, with the next heartbeat or when the turn ends. */
  public synchronized void record(RunRecord... records) {
    if (closed) {
      throw new IllegalStateException("The turn of run " + runId + " has ended or is suspended.");
    }
    throwIfStopped();
    for (RunRecord record : records) {
      recorder.add(record);
    }
  }

  /** Stores what is buffered now. */
  public void flush() {
    if (!closed) {
      flush(false);
    }
  }

  /** Remembers a lasting fact about the turn's person, and returns the fact's id. */
  public String remember(String fact) {
    if (fact == null || fact.isBlank()) {
      throw new ValidationException("fact", "must be a sentence");
    }
    // A model chooses only the words. Whose fact it is comes from the turn, so an erasure finds it.
    if (participantId == null && conversationId != null) {
      participantId = client.conversations().get(conversationId).participantId();
    }
    if (participantId == null) {
      throw new ValidationException(
          "participantId", "is missing from the turn, so nothing can be remembered");
    }
    WriteFactBody body =
        WriteFactBody.builder()
            .type("remembered")
            .content(fact)
            .scope(
                FactScope.builder().participantId(participantId).threadId(conversationId).build())
            .generatedBy(FactOrigin.builder().runId(runId).build())
            .build();
    return client.memory().writeFact(body).id();
  }

  /** Pauses the run until {@link Runs#resumeTurn} takes it up. Return from the work after it. */
  public synchronized SuspendRunResult suspend(SuspendRunBody body) {
    flush();
    throwIfStopped();
    SuspendRunResult suspension = client.runs().suspend(runId, body);
    suspended = true;
    closed = true;
    return suspension;
  }

  /** Leaves the run completed, failed or suspended. */
  <T, X extends Exception> T perform(Work<R, T, X> work, Duration heartbeat) throws X {
    try {
      T output = withHeartbeat(work, heartbeat);
      if (!suspended) {
        throwIfStopped();
        end(
            EndRunBody.Status.COMPLETED,
            EndRunBody.builder().output(output).records(recorder.flushAllButLast()));
      }
      return output;
    } catch (Throwable error) {
      if (!suspended) {
        fail(error);
      }
      throw error;
    }
  }

  private <T, X extends Exception> T withHeartbeat(Work<R, T, X> work, Duration interval) throws X {
    CountDownLatch finished = new CountDownLatch(1);
    CompletableFuture<Void> beating =
        Background.SHARED.call(
            () -> {
              while (!finished.await(interval.toMillis(), TimeUnit.MILLISECONDS)
                  && !closed
                  && !stopped()) {
                // After a failure that may pass, the batch is kept for the next beat.
                attempt(() -> flush(true));
              }
              return null;
            });
    try {
      return work.run(this);
    } finally {
      synchronized (this) {
        closed = true;
      }
      finished.countDown();
      // A late beat would store the last batch, which the end also carries.
      beating.join();
    }
  }

  private void flush(boolean evenIfEmpty) {
    try {
      recorder.flush(evenIfEmpty);
    } catch (KindgiApiException error) {
      if (Retries.isRefusal(error) && refusal == null) {
        refusal = error;
      }
      throw error;
    }
  }

  /** The caller needs the first error. A run that can't be ended fails when its lease lapses. */
  private void fail(Throwable error) {
    boolean interrupted = Thread.interrupted();
    String message = Objects.requireNonNullElse(error.getMessage(), error.getClass().getName());
    // Sent apart, so that a record or a message that is refused does not keep the run open.
    attempt(() -> recorder.flush(false));
    attempt(
        () -> {
          try {
            end(EndRunBody.Status.FAILED, EndRunBody.builder().failureMessage(message));
          } catch (InvalidRequestException refused) {
            end(EndRunBody.Status.FAILED, EndRunBody.builder());
          }
        });
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void end(EndRunBody.Status status, EndRunBody.Builder body) {
    client.runs().end(runId, body.status(status).build());
  }

  private static void attempt(Runnable call) {
    try {
      call.run();
    } catch (KindgiApiException | CancellationException ignored) {
      // Each caller says why it can go on.
    }
  }
}
