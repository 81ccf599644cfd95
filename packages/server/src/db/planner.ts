import { sql } from './sql.ts';

/**
 * For a transaction whose every statement has an index made for it. The planner has no statistics on names, and
 * stale ones after a mass delete, so left alone it would read whole tables. A plain index scan also marks the
 * entries of deleted rows, which a bitmap scan does not, so the next batch skips them.
 */
export const USE_INDEXES = sql`
  select set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
    set_config('jit', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true)`;

/** The same, where rows are also to come in an index's order. */
export const USE_INDEX_ORDER = sql`${USE_INDEXES}, set_config('enable_sort', 'off', true)`;
