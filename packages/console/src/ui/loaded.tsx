import type { ReactNode } from 'react';
import type { Pages } from '../api/queries.ts';
import { Problem } from './notice.tsx';

interface Query<Data> {
  data: Data | undefined;
  error: unknown;
  refetch(): unknown;
}

/** A query's loading and error states. What was last read stays on the screen, under the error. */
export const Loaded = <Data,>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode => (
  <>
    <Problem error={query.error}>
      <button type="button" onClick={() => query.refetch()}>
        Try again
      </button>
    </Problem>
    {query.data !== undefined
      ? children(query.data)
      : !query.error && (
          <div className="loading" role="status">
            <span className="unseen">Loading</span>
            <i />
            <i />
            <i />
          </div>
        )}
  </>
);

interface PagedProps<Item> {
  pages: Pages<Item>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export const Paged = <Item,>({ pages, empty, children }: PagedProps<Item>): ReactNode => (
  <>
    <Loaded query={pages}>{(items) => (items.length === 0 ? empty : children(items))}</Loaded>
    {pages.hasNextPage && (
      <button type="button" className="more" onClick={() => pages.fetchNextPage()}>
        Show more
      </button>
    )}
  </>
);
