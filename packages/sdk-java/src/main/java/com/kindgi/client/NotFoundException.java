package com.kindgi.client;

import com.kindgi.client.core.Failure;

/** There is no such record (404), or it was erased or removed (410). */
public final class NotFoundException extends KindgiApiException {
  private static final long serialVersionUID = 1;

  public NotFoundException(Failure failure) {
    super("not-found", failure, null);
  }
}
