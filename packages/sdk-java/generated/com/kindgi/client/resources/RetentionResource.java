// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.RetentionDomain;
import com.kindgi.client.models.RetentionScheduledItem;
import com.kindgi.client.models.RetentionScheduledPage;
import com.kindgi.client.models.RetentionSweepBody;
import com.kindgi.client.models.RetentionSweepDomainBody;
import com.kindgi.client.models.RetentionSweepResult;
import java.util.stream.Stream;

/** The operations under <code>retention</code>. */
public class RetentionResource {
  protected final Transport transport;

  protected RetentionResource(Transport transport) { this.transport = transport; }

  /**
   * List the deleted records that will be purged. <code>limit</code> counts per domain. Records that are kept for
   * good or on legal hold are not listed.
   * <p><code>GET /v1/retention/scheduled</code>. Takes an admin key.
   */
  public RetentionScheduledPage scheduled(RetentionScheduledParams params, CallOptions options) {
    return transport.fetch(RetentionScheduledPage.class,
        new Call("GET", "/v1/retention/scheduled", options).query(params));
  }
  public RetentionScheduledPage scheduled() { return scheduled(null, CallOptions.DEFAULT); }
  public RetentionScheduledPage scheduled(RetentionScheduledParams params) {
    return scheduled(params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #scheduled}. A page is fetched when the stream reaches it. */
  public Stream<RetentionScheduledItem> scheduledAll(RetentionScheduledParams params, CallOptions options) {
    return transport.items(RetentionScheduledPage.class, RetentionScheduledPage::data, RetentionScheduledPage::nextCursor,
        new Call("GET", "/v1/retention/scheduled", options).query(params));
  }
  public Stream<RetentionScheduledItem> scheduledAll() { return scheduledAll(null, CallOptions.DEFAULT); }
  public Stream<RetentionScheduledItem> scheduledAll(RetentionScheduledParams params) {
    return scheduledAll(params, CallOptions.DEFAULT);
  }

  /**
   * Purge the records that are past their grace. It stops at <code>maxPerDomain</code>, or after 20 seconds. Call
   * it again while <code>remaining</code> is above zero and it still purges something.
   * <p><code>POST /v1/retention/sweep</code>. Takes an admin key.
   */
  public RetentionSweepResult sweep(RetentionSweepBody body, CallOptions options) {
    return transport.fetch(RetentionSweepResult.class,
        new Call("POST", "/v1/retention/sweep", options).optionalJson(body));
  }
  public RetentionSweepResult sweep() { return sweep(null, CallOptions.DEFAULT); }
  public RetentionSweepResult sweep(RetentionSweepBody body) { return sweep(body, CallOptions.DEFAULT); }

  /**
   * Purge one domain's records that are past their grace.
   * <p><code>POST /v1/retention/sweep/{domain}</code>. Takes an admin key.
   */
  public RetentionSweepResult sweepDomain(
      RetentionDomain domain, RetentionSweepDomainBody body, CallOptions options) {
    return transport.fetch(RetentionSweepResult.class,
        new Call("POST", "/v1/retention/sweep/{domain}", options).path("domain", domain).optionalJson(body));
  }
  public RetentionSweepResult sweepDomain(RetentionDomain domain) {
    return sweepDomain(domain, null, CallOptions.DEFAULT);
  }
  public RetentionSweepResult sweepDomain(RetentionDomain domain, RetentionSweepDomainBody body) {
    return sweepDomain(domain, body, CallOptions.DEFAULT);
  }
}
