import { sql } from '../db/sql.ts';

/** Each of an erasure's searches has an index made for it. With no statistics on names, the planner can't know that. */
export const PLANNER_SETTINGS = sql`
  select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
    set_config('plan_cache_mode', 'force_generic_plan', true)`;
