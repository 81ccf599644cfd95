package com.kindgi.client;

import com.kindgi.client.core.Deadline;
import com.kindgi.client.core.Failure;
import com.kindgi.client.core.Transport;
import com.kindgi.client.core.Wire;
import com.kindgi.client.models.ErasureStatus;
import com.kindgi.client.models.LedgerEntry;
import com.kindgi.client.models.MemoryErasure;
import com.kindgi.client.models.ReplayErasuresBody;
import com.kindgi.client.models.ReplayErasuresResult;
import com.kindgi.client.models.UnmatchedErasure;
import com.kindgi.client.resources.MemoryGetErasureParams;
import com.kindgi.client.resources.MemoryResource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Facts and erasures. */
public final class Memory extends MemoryResource {
  private static final int ENTRIES_PER_REPLAY = 10_000;
  private static final Duration LONG_POLL = Duration.ofSeconds(10);
  private static final Duration PROGRESS_POLL = Duration.ofMillis(250);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(50);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);
  private static final CallOptions POLL = CallOptions.DEFAULT.withTimeout(Duration.ofSeconds(30));

  Memory(Transport transport) {
    super(transport);
  }

  /**
   * Follows an erasure until it is {@code completed}, or {@code waiting-on-run}, which can last
   * days.
   *
   * @throws ServerException with the code {@code erasure-failed}, if it fails
   */
  public MemoryErasure waitForErasure(String erasureId) {
    return follow(erasureId, Deadline.FOR_EVER, LONG_POLL, erasure -> {});
  }

  /** As {@link #waitForErasure(String)}, with a limit. The erasure goes on after a timeout. */
  public MemoryErasure waitForErasure(String erasureId, Duration timeout) throws TimeoutException {
    return settled(follow(erasureId, timeout, LONG_POLL, erasure -> {}));
  }

  /** Also reports the erasure at first, and whenever it has changed. */
  public MemoryErasure waitForErasure(
      String erasureId, Duration timeout, Consumer<MemoryErasure> onProgress)
      throws TimeoutException {
    return settled(follow(erasureId, timeout, PROGRESS_POLL, onProgress));
  }

  /**
   * Replays a ledger of any length after a restore. Takes an admin key. Check the result's {@code
   * unmatched}: the people of those entries may still be stored.
   */
  @Override
  public ReplayErasuresResult replayErasures(ReplayErasuresBody body, CallOptions options) {
    if (body == null || body.erasures().size() <= ENTRIES_PER_REPLAY) {
      return super.replayErasures(body, options);
    }
    List<LedgerEntry> ledger = body.erasures();
    List<String> replayed = new ArrayList<>();
    List<String> restored = new ArrayList<>();
    List<UnmatchedErasure> unmatched = new ArrayList<>();
    String key = options.idempotencyKey();
    for (int start = 0; start < ledger.size(); start += ENTRIES_PER_REPLAY) {
      List<LedgerEntry> entries =
          ledger.subList(start, Math.min(start + ENTRIES_PER_REPLAY, ledger.size()));
      ReplayErasuresResult part =
          super.replayErasures(
              ReplayErasuresBody.builder().erasures(entries).build(),
              key == null || start == 0 ? options : options.withIdempotencyKey(key + ":" + start));
      replayed.addAll(part.replayed());
      restored.addAll(part.restored());
      unmatched.addAll(part.unmatched());
    }
    return ReplayErasuresResult.builder()
        .replayed(replayed)
        .restored(restored)
        .unmatched(unmatched)
        .build();
  }

  private MemoryErasure follow(
      String id, Duration timeout, Duration hold, Consumer<MemoryErasure> onProgress) {
    Deadline end = new Deadline(timeout);
    Duration pause = FIRST_PAUSE;
    MemoryErasure reported = null;
    while (true) {
      Deadline nextPoll = new Deadline(pause);
      double seconds = Deadline.shorter(hold, end.remaining()).toMillis() / 1000.0;
      MemoryErasure erasure =
          getErasure(id, MemoryGetErasureParams.builder().waitSeconds(seconds).build(), POLL);
      if (!erasure.equals(reported)) {
        onProgress.accept(erasure);
      }
      reported = erasure;
      if (erasure.status() == ErasureStatus.FAILED) {
        String message =
            "Erasure " + id + " failed (" + erasure.lastError() + "). Resume it to try again.";
        Map<String, Object> details =
            Map.of("erasure", Wire.JSON.convertValue(erasure, Wire.OBJECT));
        throw new ServerException(Failure.local(message, "erasure-failed", details), null);
      }
      if (isSettled(erasure) || end.passed()) {
        return erasure;
      }
      // A server that ignores `waitSeconds` answers at once, and must not be asked in a tight loop.
      Deadline.sleep(Deadline.shorter(nextPoll.remaining(), end.remaining()));
      pause = Deadline.shorter(pause.multipliedBy(2), Deadline.shorter(hold, LONGEST_PAUSE));
    }
  }

  private static boolean isSettled(MemoryErasure erasure) {
    return erasure.status() == ErasureStatus.COMPLETED
        || erasure.status() == ErasureStatus.WAITING_ON_RUN;
  }

  private static MemoryErasure settled(MemoryErasure erasure) throws TimeoutException {
    if (!isSettled(erasure)) {
      throw new TimeoutException("Erasure " + erasure.id() + " is still " + erasure.status() + ".");
    }
    return erasure;
  }
}
