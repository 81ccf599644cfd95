package com.kindgi.client;

import com.kindgi.client.core.Failure;
import java.io.IOException;
import java.net.http.HttpTimeoutException;
import java.util.Map;

/** No whole answer came. The server may still have done what was asked. */
public final class NetworkException extends KindgiApiException {
  private static final long serialVersionUID = 1;

  public NetworkException(String message, IOException cause) {
    super("network", Failure.local(message, null, Map.of()), cause);
  }

  public boolean timedOut() {
    return getCause() instanceof HttpTimeoutException;
  }
}
