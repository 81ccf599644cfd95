import type { DoctorReport } from '@kindgi/sdk';
import {
  QueryClient,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import { kindgi } from './client.ts';

// Nothing is cached past its page, so erased words don't linger. The SDK does the retrying.
const always = { gcTime: 0, retry: false, networkMode: 'always' } as const;

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: { queries: always, mutations: always },
});

/** Reads again all that is on the screen. */
export const refresh = (): Promise<void> => queryClient.invalidateQueries();

export const useSetup = (): UseQueryResult<DoctorReport> =>
  useQuery({ queryKey: ['setup'], queryFn: () => kindgi.doctor.report() });

export type Pages<Item> = UseInfiniteQueryResult<Item[]>;

/** A list that grows a page at a time. It is read again every few seconds while an item is `changing`. */
export const usePages = <Item>(
  queryKey: unknown[],
  read: (cursor?: string) => Promise<{ data: Item[]; nextCursor?: string }>,
  changing: (item: Item) => boolean = () => false,
): Pages<Item> =>
  useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => read(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ data }) => data),
    refetchInterval: ({ state }) =>
      state.data?.pages.some(({ data }) => data.some(changing)) ? 3000 : false,
  });
