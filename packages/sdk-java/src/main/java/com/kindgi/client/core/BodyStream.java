package com.kindgi.client.core;

import com.kindgi.client.Download;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * An answer's body, read as it arrives and within the call's deadline. The JDK's own timeout ends
 * with the headers, and would wait for a stalled body for ever.
 */
final class BodyStream extends Download implements BodySubscriber<BodyStream> {
  private record Arrival(List<ByteBuffer> buffers, boolean last, Throwable failure) {}

  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
  private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
  private final Deadline deadline;
  private Iterator<ByteBuffer> buffers = Collections.emptyIterator();
  private ByteBuffer buffer = ByteBuffer.allocate(0);
  private volatile boolean ended;
  private volatile IOException failure;

  BodyStream(HttpHeaders headers, Deadline deadline) {
    super(headers);
    this.deadline = deadline;
  }

  @Override
  public CompletionStage<BodyStream> getBody() {
    return CompletableFuture.completedStage(this);
  }

  @Override
  public void onSubscribe(Flow.Subscription given) {
    subscription.complete(given);
    // A few at a time, so that a slow reader holds little in memory.
    given.request(4);
  }

  @Override
  public void onNext(List<ByteBuffer> item) {
    arrivals.add(new Arrival(item, false, null));
  }

  @Override
  public void onError(Throwable error) {
    arrivals.add(new Arrival(List.of(), true, error));
  }

  @Override
  public void onComplete() {
    arrivals.add(new Arrival(List.of(), true, null));
  }

  @Override
  public int read() throws IOException {
    return fill() ? buffer.get() & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, into.length);
    if (length > 0 && !fill()) {
      return -1;
    }
    int count = Math.min(length, buffer.remaining());
    buffer.get(into, offset, count);
    return count;
  }

  @Override
  public void close() {
    if (!ended) {
      fail(new IOException("The download is closed."));
    }
  }

  /** False at the end of a whole body. One that failed keeps failing, and never seems to end. */
  private boolean fill() throws IOException {
    while (failure == null && !buffer.hasRemaining()) {
      if (buffers.hasNext()) {
        buffer = buffers.next();
      } else if (ended) {
        return false;
      } else {
        receive();
      }
    }
    if (failure != null) {
      throw failure;
    }
    return true;
  }

  private void receive() {
    try {
      long nanos = deadline.remaining().toNanos();
      Arrival arrival = nanos == 0 ? null : arrivals.poll(nanos, TimeUnit.NANOSECONDS);
      if (arrival == null) {
        fail(new HttpTimeoutException("The answer did not end within " + deadline + "."));
      } else if (arrival.failure() != null) {
        fail(new IOException("The answer was cut off.", arrival.failure()));
      } else if (arrival.last()) {
        ended = true;
      } else {
        buffers = arrival.buffers().iterator();
        subscription.join().request(1);
      }
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      fail(new InterruptedIOException());
    }
  }

  private void fail(IOException error) {
    if (failure == null) {
      failure = error;
      subscription.thenAccept(Flow.Subscription::cancel);
      // Wakes a reader on another thread.
      onError(error);
    }
  }
}
