package com.kindgi.client;

import com.kindgi.client.core.Failure;

/** The token is unknown, expired or revoked (401), or may not do this (403). */
public final class AuthException extends KindgiApiException {
  private static final long serialVersionUID = 1;

  public AuthException(Failure failure) {
    super("auth", failure, null);
  }
}
