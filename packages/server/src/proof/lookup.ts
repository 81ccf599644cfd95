import type { MemoryErasure } from '@kindgi/sdk/types';
import { sql } from '../db/sql.ts';
import { tenantKey } from '../erasure/ledger-key.ts';
import { ERASURE_COLUMNS, type Erasure, toWire } from '../erasure/record.ts';
import { ApiError } from '../http/errors.ts';
import type { Scope } from './survey.ts';

export async function lookupErasures({ db, tenantId, name, services }: Scope): Promise<MemoryErasure[]> {
  // An empty answer would say that they were never erased.
  if (!services.ledgerKey) {
    throw new ApiError(
      'erasure-unmatchable',
      "This server has no ledger key, so it can't tell whom an erasure was for. Set KINDGI_ERASURE_LEDGER_KEY.",
    );
  }
  const erasures = await db.query<Erasure>(sql`
    select ${ERASURE_COLUMNS} from erasures
    where tenant_id = ${tenantId} and selector_hmac = ${tenantKey(services.ledgerKey, tenantId).hash(name)}
    order by created_at desc, id desc`);
  return erasures.map(toWire);
}
