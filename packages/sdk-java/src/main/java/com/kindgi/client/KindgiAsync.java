package com.kindgi.client;

import com.kindgi.client.core.Background;
import com.kindgi.client.resources.ResourcesAsync;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** The client's calls as futures, run on its executor. Cancelling a future interrupts its call. */
public final class KindgiAsync extends ResourcesAsync {
  private final Background background;

  KindgiAsync(Kindgi blocking, Background background) {
    super(blocking, background);
    this.background = background;
  }

  /** Runs work of several calls, such as waiting for an erasure or a turn, in the same way. */
  public <T> CompletableFuture<T> call(Callable<T> work) {
    return background.call(work);
  }
}
