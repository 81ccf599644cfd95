package com.kindgi.client;

import java.io.InputStream;
import java.net.http.HttpHeaders;

/**
 * A body that is read as it arrives. Close it. A read throws if the body is cut off, or once the
 * call's timeout has passed.
 */
public abstract class Download extends InputStream {
  private final HttpHeaders headers;

  protected Download(HttpHeaders headers) {
    this.headers = headers;
  }

  public HttpHeaders headers() {
    return headers;
  }

  @Override
  public abstract void close();
}
