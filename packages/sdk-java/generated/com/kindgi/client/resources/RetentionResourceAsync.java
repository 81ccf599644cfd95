// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.RetentionDomain;
import com.kindgi.client.models.RetentionScheduledPage;
import com.kindgi.client.models.RetentionSweepBody;
import com.kindgi.client.models.RetentionSweepDomainBody;
import com.kindgi.client.models.RetentionSweepResult;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link RetentionResource}, as futures. */
public class RetentionResourceAsync {
  private final RetentionResource blocking;
  private final Background background;

  protected RetentionResourceAsync(RetentionResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<RetentionScheduledPage> scheduled() { return background.call(() -> blocking.scheduled()); }
  public CompletableFuture<RetentionScheduledPage> scheduled(RetentionScheduledParams params) {
    return background.call(() -> blocking.scheduled(params));
  }
  public CompletableFuture<RetentionScheduledPage> scheduled(RetentionScheduledParams params, CallOptions options) {
    return background.call(() -> blocking.scheduled(params, options));
  }

  public CompletableFuture<RetentionSweepResult> sweep() { return background.call(() -> blocking.sweep()); }
  public CompletableFuture<RetentionSweepResult> sweep(RetentionSweepBody body) {
    return background.call(() -> blocking.sweep(body));
  }
  public CompletableFuture<RetentionSweepResult> sweep(RetentionSweepBody body, CallOptions options) {
    return background.call(() -> blocking.sweep(body, options));
  }

  public CompletableFuture<RetentionSweepResult> sweepDomain(RetentionDomain domain) {
    return background.call(() -> blocking.sweepDomain(domain));
  }
  public CompletableFuture<RetentionSweepResult> sweepDomain(RetentionDomain domain, RetentionSweepDomainBody body) {
    return background.call(() -> blocking.sweepDomain(domain, body));
  }
  public CompletableFuture<RetentionSweepResult> sweepDomain(
      RetentionDomain domain, RetentionSweepDomainBody body, CallOptions options) {
    return background.call(() -> blocking.sweepDomain(domain, body, options));
  }
}
