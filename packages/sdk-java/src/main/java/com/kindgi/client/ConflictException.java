package com.kindgi.client;

import com.kindgi.client.core.Failure;

/** The request clashes with what is stored, such as a legal hold. */
public final class ConflictException extends KindgiApiException {
  private static final long serialVersionUID = 1;

  public ConflictException(Failure failure) {
    super("conflict", failure, null);
  }
}
