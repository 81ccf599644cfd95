// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.Identity;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link IdentityResource}, as futures. */
public class IdentityResourceAsync {
  private final IdentityResource blocking;
  private final Background background;

  protected IdentityResourceAsync(IdentityResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<Identity> whoami() { return background.call(() -> blocking.whoami()); }
  public CompletableFuture<Identity> whoami(CallOptions options) {
    return background.call(() -> blocking.whoami(options));
  }
}
