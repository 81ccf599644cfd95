// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.BeginRunBody;
import com.kindgi.client.models.EndRunBody;
import com.kindgi.client.models.JournalEntryPage;
import com.kindgi.client.models.RecordRunBody;
import com.kindgi.client.models.RecordRunResult;
import com.kindgi.client.models.ResumeRunBody;
import com.kindgi.client.models.ResumedRun;
import com.kindgi.client.models.Run;
import com.kindgi.client.models.RunPage;
import com.kindgi.client.models.SuspendRunBody;
import com.kindgi.client.models.SuspendRunResult;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link RunsResource}, as futures. */
public class RunsResourceAsync {
  private final RunsResource blocking;
  private final Background background;

  protected RunsResourceAsync(RunsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<RunPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<RunPage> list(RunsListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<RunPage> list(RunsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<Run> begin(BeginRunBody body) { return background.call(() -> blocking.begin(body)); }
  public CompletableFuture<Run> begin(BeginRunBody body, CallOptions options) {
    return background.call(() -> blocking.begin(body, options));
  }

  public CompletableFuture<Run> get(String runId) { return background.call(() -> blocking.get(runId)); }
  public CompletableFuture<Run> get(String runId, CallOptions options) {
    return background.call(() -> blocking.get(runId, options));
  }

  public CompletableFuture<RecordRunResult> record(String runId, RecordRunBody body) {
    return background.call(() -> blocking.record(runId, body));
  }
  public CompletableFuture<RecordRunResult> record(String runId, RecordRunBody body, CallOptions options) {
    return background.call(() -> blocking.record(runId, body, options));
  }

  public CompletableFuture<SuspendRunResult> suspend(String runId) {
    return background.call(() -> blocking.suspend(runId));
  }
  public CompletableFuture<SuspendRunResult> suspend(String runId, SuspendRunBody body) {
    return background.call(() -> blocking.suspend(runId, body));
  }
  public CompletableFuture<SuspendRunResult> suspend(String runId, SuspendRunBody body, CallOptions options) {
    return background.call(() -> blocking.suspend(runId, body, options));
  }

  public CompletableFuture<ResumedRun> resume(String runId) { return background.call(() -> blocking.resume(runId)); }
  public CompletableFuture<ResumedRun> resume(String runId, ResumeRunBody body) {
    return background.call(() -> blocking.resume(runId, body));
  }
  public CompletableFuture<ResumedRun> resume(String runId, ResumeRunBody body, CallOptions options) {
    return background.call(() -> blocking.resume(runId, body, options));
  }

  public CompletableFuture<Run> end(String runId, EndRunBody body) {
    return background.call(() -> blocking.end(runId, body));
  }
  public CompletableFuture<Run> end(String runId, EndRunBody body, CallOptions options) {
    return background.call(() -> blocking.end(runId, body, options));
  }

  public CompletableFuture<Run> cancel(String runId) { return background.call(() -> blocking.cancel(runId)); }
  public CompletableFuture<Run> cancel(String runId, CallOptions options) {
    return background.call(() -> blocking.cancel(runId, options));
  }

  public CompletableFuture<JournalEntryPage> journal(String runId) {
    return background.call(() -> blocking.journal(runId));
  }
  public CompletableFuture<JournalEntryPage> journal(String runId, RunsJournalParams params) {
    return background.call(() -> blocking.journal(runId, params));
  }
  public CompletableFuture<JournalEntryPage> journal(String runId, RunsJournalParams params, CallOptions options) {
    return background.call(() -> blocking.journal(runId, params, options));
  }
}
