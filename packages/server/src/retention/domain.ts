// What a feature tells the sweep about its records.
import type { Anchor } from '../data-map/store.ts';
import type { Sql } from '../db/sql.ts';
import type { WriteContext } from '../http/handler.ts';
import type { Ids } from './ids.ts';

/** In the order that they are listed and swept. An org is last, since it waits for records of other domains. */
export const DOMAINS = [
  'agent',
  'flow',
  'tool',
  'eval_suite',
  'guardrail',
  'mcp_endpoint',
  'env',
  'secret',
  'run',
  'artifact',
  'policy',
  'judgment',
  'judge_class',
  'provider',
  'memory',
  'conversation',
  'api_key',
  'service_account',
  'org',
] as const;

export type Domain = (typeof DOMAINS)[number];

/**
 * One table of a domain's records; a domain may have several. The strings are SQL over the row's own columns.
 * The table needs an index on `(tenant_id, <since>, <id>) where <since> is not null`.
 */
export interface DomainSource {
  domain: Domain;
  table: string;
  /** A UUID column that is unique in the tenant. `id` unless given. */
  id?: string;
  /** When the record was deleted, by the server's clock, or null while it lives. Its grace counts from then. */
  since: string;
  /** What else must be true for it to be listed and purged, such as that it is not on hold. */
  where?: string;
  /** A name that an admin knows it by, for the list. Never a person's words or id. */
  label?: string;
  /** True of a record that must wait for others. `dueBy` is the latest delete that the same sweep purges in a domain. */
  waits?(dueBy: (domain: Domain) => Date | undefined): Sql;
  /** For records that differ much in size: a column that gives it, and the most that one batch may add up to. */
  weight?: { column: string; perBatch: number };
  /**
   * Removes records that are locked and due, with all that goes with them, their own rows included. If it fails, it
   * is rolled back and called again with fewer. Unless given, the rows alone are deleted.
   */
  purge?(context: WriteContext, ids: Ids): Promise<void> | void;
}

/**
 * A change to rows that outlive a purged run, fact or conversation. Rows that go with it need none: in the data map
 * they have its `domain`, and a tie to it.
 */
export interface PurgeEffect {
  of: Anchor;
  table: string;
  /** Holds the purged record's id. An index must lead with `tenant_id` and this column. */
  column: string;
  /** SQL that picks the rows to change. All of them unless given. */
  where?: string;
  /** Columns and their new values. */
  set(now: Date): Record<string, Sql>;
}
