import { setTimeout } from 'node:timers/promises';
import { sql } from '../db/sql.ts';
import { advanceDue } from '../erasure/advance.ts';
import { replayLedger } from '../erasure/replay.ts';
import type { Services } from '../services.ts';
import type { Entry } from './entries.ts';

const POLL_MS = 50;

/** Puts lost erasures back. A tenant's go in together, so that its names are hashed once. */
export async function replayMissing(services: Services, missing: Entry[]): Promise<void> {
  const byTenant = new Map<string, Entry[]>();
  for (const entry of missing)
    byTenant.get(entry.tenantId)?.push(entry) ?? byTenant.set(entry.tenantId, [entry]);
  for (const [tenantId, entries] of byTenant) {
    const { replayed, restored, unmatched } = await services.database.transaction((db) =>
      replayLedger({ services, db, tenantId, actor: 'system:ledger', now: services.clock.now() }, entries),
    );
    if (unmatched.length > 0)
      throw new Error(`The ledger's entry ${unmatched[0]?.id} has no hash under this ledger key.`);
    services
      .logs('ledger')
      .warn(
        { tenantId, replayed: replayed.length, restored: restored.length },
        'the database had lost erasures',
      );
  }
}

/** Works on the replays, on a passive server too, until each has ended or has only held facts left. */
export async function finishReplays(services: Services): Promise<void> {
  const isReplay = sql`replayed_at is not null`;
  const unfinished = sql`
    select from erasures where due_at is not null and ${isReplay} and last_error is distinct from 'not-yet:legal-hold' limit 1`;
  while (await services.database.first(unfinished)) {
    // With none due, a worker has it, or it is to be tried again shortly.
    if ((await advanceDue(services, isReplay)).length === 0) await setTimeout(POLL_MS);
    services.stopping.throwIfAborted();
  }
}
