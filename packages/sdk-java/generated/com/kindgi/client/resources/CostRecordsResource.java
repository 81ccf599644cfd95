// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.CostRecord;
import com.kindgi.client.models.CostRecordPage;
import java.util.stream.Stream;

/** The operations under <code>cost.records</code>. */
public class CostRecordsResource {
  protected final Transport transport;

  protected CostRecordsResource(Transport transport) { this.transport = transport; }

  /**
   * List model calls' costs.
   * <p><code>GET /v1/cost/records</code>.
   */
  public CostRecordPage list(CostRecordsListParams params, CallOptions options) {
    return transport.fetch(CostRecordPage.class,
        new Call("GET", "/v1/cost/records", options).query(params));
  }
  public CostRecordPage list() { return list(null, CallOptions.DEFAULT); }
  public CostRecordPage list(CostRecordsListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<CostRecord> listAll(CostRecordsListParams params, CallOptions options) {
    return transport.items(CostRecordPage.class, CostRecordPage::data, CostRecordPage::nextCursor,
        new Call("GET", "/v1/cost/records", options).query(params));
  }
  public Stream<CostRecord> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<CostRecord> listAll(CostRecordsListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Get a cost record.
   * <p><code>GET /v1/cost/records/{recordId}</code>.
   */
  public CostRecord get(String recordId, CallOptions options) {
    return transport.fetch(CostRecord.class,
        new Call("GET", "/v1/cost/records/{recordId}", options).path("recordId", recordId));
  }
  public CostRecord get(String recordId) { return get(recordId, CallOptions.DEFAULT); }
}
