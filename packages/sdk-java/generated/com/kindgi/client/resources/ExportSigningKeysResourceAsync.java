// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.ExportSigningKeyList;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link ExportSigningKeysResource}, as futures. */
public class ExportSigningKeysResourceAsync {
  private final ExportSigningKeysResource blocking;
  private final Background background;

  protected ExportSigningKeysResourceAsync(ExportSigningKeysResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<ExportSigningKeyList> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<ExportSigningKeyList> list(CallOptions options) {
    return background.call(() -> blocking.list(options));
  }
}
