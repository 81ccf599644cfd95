// Generated from openapi.yaml by `npm run generate`. Do not edit.
package com.kindgi.client.resources;

import com.kindgi.client.CallOptions;
import com.kindgi.client.core.Background;
import com.kindgi.client.models.ApiToken;
import com.kindgi.client.models.ApiTokenPage;
import com.kindgi.client.models.MintTokenBody;
import com.kindgi.client.models.MintedToken;
import com.kindgi.client.models.RevokeTokenResult;
import java.util.concurrent.CompletableFuture;

/** The calls of {@link TokensResource}, as futures. */
public class TokensResourceAsync {
  private final TokensResource blocking;
  private final Background background;

  protected TokensResourceAsync(TokensResource blocking, Background background) {
    this.blocking = blocking;
    this.background = background;
  }

  public CompletableFuture<MintedToken> mint() { return background.call(() -> blocking.mint()); }
  public CompletableFuture<MintedToken> mint(MintTokenBody body) {
    return background.call(() -> blocking.mint(body));
  }
  public CompletableFuture<MintedToken> mint(MintTokenBody body, CallOptions options) {
    return background.call(() -> blocking.mint(body, options));
  }

  public CompletableFuture<ApiTokenPage> list() { return background.call(() -> blocking.list()); }
  public CompletableFuture<ApiTokenPage> list(TokensListParams params) {
    return background.call(() -> blocking.list(params));
  }
  public CompletableFuture<ApiTokenPage> list(TokensListParams params, CallOptions options) {
    return background.call(() -> blocking.list(params, options));
  }

  public CompletableFuture<ApiToken> get(String tokenId) { return background.call(() -> blocking.get(tokenId)); }
  public CompletableFuture<ApiToken> get(String tokenId, CallOptions options) {
    return background.call(() -> blocking.get(tokenId, options));
  }

  public CompletableFuture<RevokeTokenResult> revoke(String tokenId) {
    return background.call(() -> blocking.revoke(tokenId));
  }
  public CompletableFuture<RevokeTokenResult> revoke(String tokenId, CallOptions options) {
    return background.call(() -> blocking.revoke(tokenId, options));
  }
}
