// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.RegisterEntryBody;
import com.kindgi.client.models.RegistryDomain;
import com.kindgi.client.models.RegistryEntry;
import com.kindgi.client.models.RegistryEntryPage;
import com.kindgi.client.models.RegistryVersionBody;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link RegistryResource}, as futures. */
public class RegistryResourceAsync {
  private final RegistryResource blocking;
  private final Background background;

  protected RegistryResourceAsync(RegistryResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<RegistryEntry> register(RegistryDomain domain, RegisterEntryBody body) {
    return background.call(() -> blocking.register(domain, body));
  }
  public CompletableFuture<RegistryEntry> register(
      RegistryDomain domain, RegisterEntryBody body, CallOptions options) {
    return background.call(() -> blocking.register(domain, body, options));
  }

  public CompletableFuture<RegistryEntryPage> list(RegistryDomain domain) {
    return background.call(() -> blocking.list(domain));
  }
  public CompletableFuture<RegistryEntryPage> list(RegistryDomain domain, RegistryListParams params) {
    return background.call(() -> blocking.list(domain, params));
  }
  public CompletableFuture<RegistryEntryPage> list(
      RegistryDomain domain, RegistryListParams params, CallOptions options) {
    return background.call(() -> blocking.list(domain, params, options));
  }

  public CompletableFuture<RegistryEntry> get(RegistryDomain domain, String id) {
    return background.call(() -> blocking.get(domain, id));
  }
  public CompletableFuture<RegistryEntry> get(RegistryDomain domain, String id, RegistryGetParams params) {
    return background.call(() -> blocking.get(domain, id, params));
  }
  public CompletableFuture<RegistryEntry> get(
      RegistryDomain domain, String id, RegistryGetParams params, CallOptions options) {
    return background.call(() -> blocking.get(domain, id, params, options));
  }

  public CompletableFuture<RegistryEntry> unregister(RegistryDomain domain, String id) {
    return background.call(() -> blocking.unregister(domain, id));
  }
  public CompletableFuture<RegistryEntry> unregister(RegistryDomain domain, String id, RegistryVersionBody body) {
    return background.call(() -> blocking.unregister(domain, id, body));
  }
  public CompletableFuture<RegistryEntry> unregister(
      RegistryDomain domain, String id, RegistryVersionBody body, CallOptions options) {
    return background.call(() -> blocking.unregister(domain, id, body, options));
  }

  public CompletableFuture<RegistryEntry> reinstate(RegistryDomain domain, String id) {
    return background.call(() -> blocking.reinstate(domain, id));
  }
  public CompletableFuture<RegistryEntry> reinstate(RegistryDomain domain, String id, RegistryVersionBody body) {
    return background.call(() -> blocking.reinstate(domain, id, body));
  }
  public CompletableFuture<RegistryEntry> reinstate(
      RegistryDomain domain, String id, RegistryVersionBody body, CallOptions options) {
    return background.call(() -> blocking.reinstate(domain, id, body, options));
  }
}
