package com.kindgi.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.kindgi.client.core.Retries;
import com.kindgi.client.core.Wire;
import com.kindgi.client.models.RecordRunBody;
import com.kindgi.client.models.RunRecord;
import com.kindgi.client.resources.RunsResource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Buffers a run's records, and stores each of them once and in order. */
final class Recorder {
  // Well under the server's limits of 10,000 records and 10 MiB a request.
  private static final int BATCH_RECORDS = 1000;
  private static final int BATCH_BYTES = 500_000;

  private final RunsResource runs;
  private final String runId;
  // Adding to it takes no lock, so an agent never waits for a request that is on its way.
  private final Queue<byte[]> buffer = new ConcurrentLinkedQueue<>();
  private List<RunRecord> batch = List.of();
  // A batch keeps its key until it is stored, since a try that seemed to fail may have arrived.
  private String key;

  Recorder(RunsResource runs, String runId) {
    this.runs = runs;
    this.runId = runId;
  }

  void add(RunRecord record) {
    // Written out now, because an agent goes on changing its state and its list of messages.
    buffer.add(Json.write(Objects.requireNonNull(record, "record")));
  }

  synchronized void flush(boolean evenIfEmpty) {
    if (evenIfEmpty) {
      sendBatch();
    }
    while (key != null || !buffer.isEmpty()) {
      sendBatch();
    }
  }

  /** Returns the last batch unsent. A turn's end carries it, which saves a request. */
  synchronized List<RunRecord> flushAllButLast() {
    while (true) {
      if (key == null) {
        fillBatch();
        if (buffer.isEmpty()) {
          return batch;
        }
      }
      sendBatch();
    }
  }

  private void fillBatch() {
    batch = new ArrayList<>();
    key = UUID.randomUUID().toString();
    long size = 0;
    while (!buffer.isEmpty() && batch.size() < BATCH_RECORDS) {
      size += buffer.element().length;
      if (!batch.isEmpty() && size > BATCH_BYTES) {
        return;
      }
      batch.add(
          new RunRecord.Other(
              Wire.JSON.convertValue(Json.read(buffer.remove(), JsonNode.class), Wire.OBJECT)));
    }
  }

  private void sendBatch() {
    if (key == null) {
      fillBatch();
    }
    try {
      runs.record(
          runId,
          RecordRunBody.builder().records(batch).build(),
          CallOptions.DEFAULT.withIdempotencyKey(key));
    } catch (KindgiApiException error) {
      if (Retries.isRefusal(error)) {
        key = null;
      }
      throw error;
    }
    key = null;
  }
}
