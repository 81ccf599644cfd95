// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.RegisterEntryBody;
import com.kindgi.client.models.RegistryDomain;
import com.kindgi.client.models.RegistryEntry;
import com.kindgi.client.models.RegistryEntryPage;
import com.kindgi.client.models.RegistryVersionBody;
import java.util.stream.Stream;

/** The operations under <code>registry</code>. */
public class RegistryResource {
  protected final Transport transport;

  protected RegistryResource(Transport transport) { this.transport = transport; }

  /**
   * Register a definition. An id that was unregistered can be registered again, as a new record. No erasure
   * reaches the registry, so keep people's words out of it.
   * <p><code>POST /v1/registry/{domain}</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public RegistryEntry register(RegistryDomain domain, RegisterEntryBody body, CallOptions options) {
    return transport.fetch(RegistryEntry.class,
        new Call("POST", "/v1/registry/{domain}", options).path("domain", domain).json(body).keyed());
  }
  public RegistryEntry register(RegistryDomain domain, RegisterEntryBody body) {
    return register(domain, body, CallOptions.DEFAULT);
  }

  /**
   * List a domain's entries.
   * <p><code>GET /v1/registry/{domain}</code>. Not on a Kindgi runtime.
   */
  public RegistryEntryPage list(RegistryDomain domain, RegistryListParams params, CallOptions options) {
    return transport.fetch(RegistryEntryPage.class,
        new Call("GET", "/v1/registry/{domain}", options).path("domain", domain).query(params));
  }
  public RegistryEntryPage list(RegistryDomain domain) { return list(domain, null, CallOptions.DEFAULT); }
  public RegistryEntryPage list(RegistryDomain domain, RegistryListParams params) {
    return list(domain, params, CallOptions.DEFAULT);
  }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<RegistryEntry> listAll(RegistryDomain domain, RegistryListParams params, CallOptions options) {
    return transport.items(RegistryEntryPage.class, RegistryEntryPage::data, RegistryEntryPage::nextCursor,
        new Call("GET", "/v1/registry/{domain}", options).path("domain", domain).query(params));
  }
  public Stream<RegistryEntry> listAll(RegistryDomain domain) { return listAll(domain, null, CallOptions.DEFAULT); }
  public Stream<RegistryEntry> listAll(RegistryDomain domain, RegistryListParams params) {
    return listAll(domain, params, CallOptions.DEFAULT);
  }

  /**
   * Get an entry.
   * <p><code>GET /v1/registry/{domain}/{id}</code>. Not on a Kindgi runtime.
   */
  public RegistryEntry get(RegistryDomain domain, String id, RegistryGetParams params, CallOptions options) {
    return transport.fetch(RegistryEntry.class,
        new Call("GET", "/v1/registry/{domain}/{id}", options).path("domain", domain).path("id", id).query(params));
  }
  public RegistryEntry get(RegistryDomain domain, String id) { return get(domain, id, null, CallOptions.DEFAULT); }
  public RegistryEntry get(RegistryDomain domain, String id, RegistryGetParams params) {
    return get(domain, id, params, CallOptions.DEFAULT);
  }

  /**
   * Delete an entry. It leaves lists and reads at once, and is kept until a sweep purges it. A service account's
   * keys are revoked.
   * <p><code>POST /v1/registry/{domain}/{id}/unregister</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public RegistryEntry unregister(RegistryDomain domain, String id, RegistryVersionBody body, CallOptions options) {
    return transport.fetch(RegistryEntry.class,
        new Call("POST", "/v1/registry/{domain}/{id}/unregister", options)
            .path("domain", domain).path("id", id).optionalJson(body).keyed());
  }
  public RegistryEntry unregister(RegistryDomain domain, String id) {
    return unregister(domain, id, null, CallOptions.DEFAULT);
  }
  public RegistryEntry unregister(RegistryDomain domain, String id, RegistryVersionBody body) {
    return unregister(domain, id, body, CallOptions.DEFAULT);
  }

  /**
   * Bring back a deleted entry. The one deleted last comes back, if it is not yet purged. A service account's keys
   * stay revoked.
   * <p><code>POST /v1/registry/{domain}/{id}/reinstate</code>. Takes an admin key. Not on a Kindgi runtime.
   */
  public RegistryEntry reinstate(RegistryDomain domain, String id, RegistryVersionBody body, CallOptions options) {
    return transport.fetch(RegistryEntry.class,
        new Call("POST", "/v1/registry/{domain}/{id}/reinstate", options)
            .path("domain", domain).path("id", id).optionalJson(body).keyed());
  }
  public RegistryEntry reinstate(RegistryDomain domain, String id) {
    return reinstate(domain, id, null, CallOptions.DEFAULT);
  }
  public RegistryEntry reinstate(RegistryDomain domain, String id, RegistryVersionBody body) {
    return reinstate(domain, id, body, CallOptions.DEFAULT);
  }
}
