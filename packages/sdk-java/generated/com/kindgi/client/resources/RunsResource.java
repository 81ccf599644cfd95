// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.BeginRunBody;
import com.kindgi.client.models.EndRunBody;
import com.kindgi.client.models.JournalEntry;
import com.kindgi.client.models.JournalEntryPage;
import com.kindgi.client.models.RecordRunBody;
import com.kindgi.client.models.RecordRunResult;
import com.kindgi.client.models.ResumeRunBody;
import com.kindgi.client.models.ResumedRun;
import com.kindgi.client.models.Run;
import com.kindgi.client.models.RunPage;
import com.kindgi.client.models.SuspendRunBody;
import com.kindgi.client.models.SuspendRunResult;
import java.util.stream.Stream;

/** The operations under <code>runs</code>. */
public class RunsResource {
  protected final Transport transport;

  protected RunsResource(Transport transport) { this.transport = transport; }

  /**
   * List runs.
   * <p><code>GET /v1/runs</code>.
   */
  public RunPage list(RunsListParams params, CallOptions options) {
    return transport.fetch(RunPage.class,
        new Call("GET", "/v1/runs", options).query(params));
  }
  public RunPage list() { return list(null, CallOptions.DEFAULT); }
  public RunPage list(RunsListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<Run> listAll(RunsListParams params, CallOptions options) {
    return transport.items(RunPage.class, RunPage::data, RunPage::nextCursor,
        new Call("GET", "/v1/runs", options).query(params));
  }
  public Stream<Run> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<Run> listAll(RunsListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Begin recording a run. Your app runs the agent or flow, and records it here. An agent's run with no
   * <code>conversationId</code> opens a conversation. The run fails if its lease lapses; every write renews the
   * lease.
   * <p><code>POST /v1/runs/begin</code>. Not on a Kindgi runtime.
   */
  public Run begin(BeginRunBody body, CallOptions options) {
    return transport.fetch(Run.class,
        new Call("POST", "/v1/runs/begin", options).json(body).keyed());
  }
  public Run begin(BeginRunBody body) { return begin(body, CallOptions.DEFAULT); }

  /**
   * Get a run.
   * <p><code>GET /v1/runs/{runId}</code>.
   */
  public Run get(String runId, CallOptions options) {
    return transport.fetch(Run.class,
        new Call("GET", "/v1/runs/{runId}", options).path("runId", runId));
  }
  public Run get(String runId) { return get(runId, CallOptions.DEFAULT); }

  /**
   * Add records to a running run. All are stored, or none. An empty list only renews the lease.
   * <p><code>POST /v1/runs/{runId}/records</code>. Not on a Kindgi runtime.
   */
  public RecordRunResult record(String runId, RecordRunBody body, CallOptions options) {
    return transport.fetch(RecordRunResult.class,
        new Call("POST", "/v1/runs/{runId}/records", options).path("runId", runId).json(body).keyed());
  }
  public RecordRunResult record(String runId, RecordRunBody body) { return record(runId, body, CallOptions.DEFAULT); }

  /**
   * Pause a run. A suspended run holds no lease. With <code>approval</code>, it can't resume until an admin
   * decides.
   * <p><code>POST /v1/runs/{runId}/suspend</code>. Not on a Kindgi runtime.
   */
  public SuspendRunResult suspend(String runId, SuspendRunBody body, CallOptions options) {
    return transport.fetch(SuspendRunResult.class,
        new Call("POST", "/v1/runs/{runId}/suspend", options).path("runId", runId).optionalJson(body).keyed());
  }
  public SuspendRunResult suspend(String runId) { return suspend(runId, null, CallOptions.DEFAULT); }
  public SuspendRunResult suspend(String runId, SuspendRunBody body) {
    return suspend(runId, body, CallOptions.DEFAULT);
  }

  /**
   * Take up a waiting run. One caller wins; the others get 409, as does a call while the run's approval is open.
   * <p><code>POST /v1/runs/{runId}/resume</code>. Not on a Kindgi runtime.
   */
  public ResumedRun resume(String runId, ResumeRunBody body, CallOptions options) {
    return transport.fetch(ResumedRun.class,
        new Call("POST", "/v1/runs/{runId}/resume", options).path("runId", runId).optionalJson(body).keyed());
  }
  public ResumedRun resume(String runId) { return resume(runId, null, CallOptions.DEFAULT); }
  public ResumedRun resume(String runId, ResumeRunBody body) { return resume(runId, body, CallOptions.DEFAULT); }

  /**
   * End a run.
   * <p><code>POST /v1/runs/{runId}/end</code>. Not on a Kindgi runtime.
   */
  public Run end(String runId, EndRunBody body, CallOptions options) {
    return transport.fetch(Run.class,
        new Call("POST", "/v1/runs/{runId}/end", options).path("runId", runId).json(body).keyed());
  }
  public Run end(String runId, EndRunBody body) { return end(runId, body, CallOptions.DEFAULT); }

  /**
   * Cancel a run. Its open approvals are withdrawn.
   * <p><code>POST /v1/runs/{runId}/cancel</code>.
   */
  public Run cancel(String runId, CallOptions options) {
    return transport.fetch(Run.class,
        new Call("POST", "/v1/runs/{runId}/cancel", options).path("runId", runId).keyed());
  }
  public Run cancel(String runId) { return cancel(runId, CallOptions.DEFAULT); }

  /**
   * Read a run's journal. An erased run's entries have no payloads.
   * <p><code>GET /v1/runs/{runId}/journal</code>.
   */
  public JournalEntryPage journal(String runId, RunsJournalParams params, CallOptions options) {
    return transport.fetch(JournalEntryPage.class,
        new Call("GET", "/v1/runs/{runId}/journal", options).path("runId", runId).query(params));
  }
  public JournalEntryPage journal(String runId) { return journal(runId, null, CallOptions.DEFAULT); }
  public JournalEntryPage journal(String runId, RunsJournalParams params) {
    return journal(runId, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #journal}. A page is fetched when the stream reaches it. */
  public Stream<JournalEntry> journalAll(String runId, RunsJournalParams params, CallOptions options) {
    return transport.items(JournalEntryPage.class, JournalEntryPage::data, JournalEntryPage::nextCursor,
        new Call("GET", "/v1/runs/{runId}/journal", options).path("runId", runId).query(params));
  }
  public Stream<JournalEntry> journalAll(String runId) { return journalAll(runId, null, CallOptions.DEFAULT); }
  public Stream<JournalEntry> journalAll(String runId, RunsJournalParams params) {
    return journalAll(runId, params, CallOptions.DEFAULT);
  }
}
