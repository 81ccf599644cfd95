package com.kindgi.client.core;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;

/** The items of every page. A page is fetched only when its first item is asked for. */
final class Pages<P, T> extends Spliterators.AbstractSpliterator<T> {
  private final Function<Call, P> fetch;
  private final Function<P, List<T>> data;
  private final Function<P, String> nextCursor;
  private Iterator<T> items = Collections.emptyIterator();
  private Call next;

  Pages(
      Call first,
      Function<Call, P> fetch,
      Function<P, List<T>> data,
      Function<P, String> nextCursor) {
    super(Long.MAX_VALUE, ORDERED);
    this.next = first;
    this.fetch = fetch;
    this.data = data;
    this.nextCursor = nextCursor;
  }

  @Override
  public boolean tryAdvance(Consumer<? super T> action) {
    while (!items.hasNext()) {
      if (next == null) {
        return false;
      }
      P page = fetch.apply(next);
      String cursor = nextCursor.apply(page);
      items = data.apply(page).iterator();
      next = cursor == null || cursor.isEmpty() ? null : next.at(cursor);
    }
    action.accept(items.next());
    return true;
  }
}
