package com.kindgi.client;

import com.kindgi.client.core.Failure;

/** The server failed, or its answer made no sense. */
public final class ServerException extends KindgiApiException {
  private static final long serialVersionUID = 1;

  public ServerException(Failure failure, Throwable cause) {
    super("server", failure, cause);
  }
}
