// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Call;
import com.kindgi.client.core.Transport;
import com.kindgi.client.models.ApiToken;
import com.kindgi.client.models.ApiTokenPage;
import com.kindgi.client.models.MintTokenBody;
import com.kindgi.client.models.MintedToken;
import com.kindgi.client.models.RevokeTokenResult;
import java.util.stream.Stream;

/** The operations under <code>tokens</code>. */
public class TokensResource {
  protected final Transport transport;

  protected TokensResource(Transport transport) { this.transport = transport; }

  /**
   * Make an API key. The secret is shown once, and only its hash is stored.
   * <p><code>POST /v1/tokens</code>. Takes an admin key.
   */
  public MintedToken mint(MintTokenBody body, CallOptions options) {
    return transport.fetch(MintedToken.class,
        new Call("POST", "/v1/tokens", options).optionalJson(body).keyed());
  }
  public MintedToken mint() { return mint(null, CallOptions.DEFAULT); }
  public MintedToken mint(MintTokenBody body) { return mint(body, CallOptions.DEFAULT); }

  /**
   * List API keys.
   * <p><code>GET /v1/tokens</code>. Takes an admin key.
   */
  public ApiTokenPage list(TokensListParams params, CallOptions options) {
    return transport.fetch(ApiTokenPage.class,
        new Call("GET", "/v1/tokens", options).query(params));
  }
  public ApiTokenPage list() { return list(null, CallOptions.DEFAULT); }
  public ApiTokenPage list(TokensListParams params) { return list(params, CallOptions.DEFAULT); }

  /** Every item of {@link #list}. A page is fetched when the stream reaches it. */
  public Stream<ApiToken> listAll(TokensListParams params, CallOptions options) {
    return transport.items(ApiTokenPage.class, ApiTokenPage::data, ApiTokenPage::nextCursor,
        new Call("GET", "/v1/tokens", options).query(params));
  }
  public Stream<ApiToken> listAll() { return listAll(null, CallOptions.DEFAULT); }
  public Stream<ApiToken> listAll(TokensListParams params) { return listAll(params, CallOptions.DEFAULT); }

  /**
   * Get an API key.
   * <p><code>GET /v1/tokens/{tokenId}</code>. Takes an admin key.
   */
  public ApiToken get(String tokenId, CallOptions options) {
    return transport.fetch(ApiToken.class,
        new Call("GET", "/v1/tokens/{tokenId}", options).path("tokenId", tokenId));
  }
  public ApiToken get(String tokenId) { return get(tokenId, CallOptions.DEFAULT); }

  /**
   * Revoke an API key. It stops working at once, on every replica. The first admin token and a tenant's last
   * working admin key are refused with 403.
   * <p><code>POST /v1/tokens/{tokenId}/revoke</code>. Takes an admin key.
   */
  public RevokeTokenResult revoke(String tokenId, CallOptions options) {
    return transport.fetch(RevokeTokenResult.class,
        new Call("POST", "/v1/tokens/{tokenId}/revoke", options).path("tokenId", tokenId).keyed());
  }
  public RevokeTokenResult revoke(String tokenId) { return revoke(tokenId, CallOptions.DEFAULT); }
}
