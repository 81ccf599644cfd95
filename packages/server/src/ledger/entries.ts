import type { LedgerEntry } from '@kindgi/sdk/types';
import type { Queryable } from '../db/database.ts';
import { type Sql, sql } from '../db/sql.ts';

/** A line of the ledger, which all tenants share. */
export type Entry = LedgerEntry & { tenantId: string };

/** True of an erasure whose latest entry the ledger is not known to have. An index holds just these. */
export const UNLEDGERED = sql`ledger_stage < 1 + (completed_at is not null)::int`;

export const ENTRY_COLUMNS = sql`
  id, selector_kind as "selectorKind", selector_hmac as "selectorHmac", key_id as "keyId", requested_by as "requestedBy",
  status, created_at as "createdAt", completed_at as "completedAt"`;

/** `where` may end with an order and a limit. */
export const entriesWhere = (where: Sql): Sql =>
  sql`select tenant_id as "tenantId", ${ENTRY_COLUMNS} from erasures where ${where}`;

export const readEntries = (db: Queryable, where: Sql): Promise<Entry[]> => db.query(entriesWhere(where));
