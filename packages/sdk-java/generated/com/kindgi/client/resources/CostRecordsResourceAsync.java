// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.CostRecord;
import com.kindgi.client.models.CostRecordPage;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link CostRecordsResource}, as futures. */
public class CostRecordsResourceAsync {
  private final CostRecordsResource blocking;
  private final Background background;

  protected CostRecordsResourceAsync(CostRecordsResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<CostRecordPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<CostRecordPage> list(CostRecordsListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<CostRecordPage> list(CostRecordsListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<CostRecord> get(String recordId) { return background.call(() -> blocking.get(recordId)); }
  public CompletableFuture<CostRecord> get(String recordId, CallOptions options) {
    return background.call(() -> blocking.get(recordId, options));
  }
}
