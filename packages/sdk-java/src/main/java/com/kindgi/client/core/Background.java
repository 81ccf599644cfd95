package com.kindgi.client.core;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Runs blocking calls on other threads. */
public record Background(Executor executor) {
  /** Its threads end when idle, and never keep the JVM alive. */
  public static final Background SHARED =
      new Background(Executors.newCachedThreadPool(Background::daemon));

  /** Cancelling the future interrupts the call. */
  public <T> CompletableFuture<T> call(Callable<T> blocking) {
    CompletableFuture<T> result = new CompletableFuture<>();
    FutureTask<Void> task =
        new FutureTask<>(
            () -> {
              try {
                result.complete(blocking.call());
              } catch (Throwable error) {
                result.completeExceptionally(error);
              }
            },
            null);
    result.whenComplete(
        (value, error) -> {
          if (result.isCancelled()) {
            task.cancel(true);
          }
        });
    executor.execute(task);
    return result;
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "kindgi-client");
    thread.setDaemon(true);
    return thread;
  }
}
