// Finish: untie a batch that is proved clear, and complete the erasure if it was the last.
import { audit } from '../audit/record.ts';
import { after, MINUTE } from '../clock.ts';
import { NOTHING_CLEARED } from '../data-map/index.ts';
import { given, setQuery } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import type { Name } from '../ties/names.ts';
import type { Pass } from './pass.ts';
import { type Step, waitFor } from './record.ts';
import { verifyUntied } from './verify.ts';

/**
 * Other people's ties to a run stay: their own erasure finds the rest of its tree by them. Batches that share a pass
 * are each their name's last, so none of these names has a tie outside its own batch.
 */
function untie({ context: { db, tenantId }, batches, reach: { ids } }: Pass): void {
  // Given one name, the planner takes the key that leads with it, and so passes over the runs' other ties.
  const names = batches.map(({ step }) => step.name);
  const named = names.length === 1 ? sql`name = ${names[0]}` : sql`name = any(${names}::text[])`;
  db.send(sql`
    with of_runs as (
      delete from ties where tenant_id = ${tenantId} and ${named} and anchor = 'run' and anchor_id = any(${ids.run}::uuid[]))
    delete from ties where tenant_id = ${tenantId} and anchor_id = any(${ids.conversation}::uuid[] || ${ids.fact}::uuid[])`);
}

/** Another erasure of the same name, waiting or failed, would go on holding the name and refusing their turns. */
const makeTwinsDue = setQuery<{ id: string; name: Name; now: Date }, object>(
  (tenantId, erasures) => sql`
    with ${given(erasures, 'id uuid, name text, now timestamptz')}
    update erasures set due_at = (select max(now) from given), status = 'running' where tenant_id = ${tenantId} and id = any(array(
      select twin.id from given, lateral (
        select id from erasures where tenant_id = ${tenantId} and selector_name = given.name and id <> given.id
        for update skip locked) twin))
    returning id`,
);

function wakeTwins(step: Step, now: Date): void {
  const { db, erasure, name, services } = step;
  // If this fails, so does the transaction.
  const twins = makeTwinsDue(step, [{ id: erasure.id, name, now }]).catch(() => []);
  db.afterCommit(async () => (await twins).length > 0 && services.erasures.wake());
}

function complete(step: Step): void {
  const { erasure } = step;
  const now = step.services.clock.now();
  erasure.counts = { ...NOTHING_CLEARED, kernel_runs_cancelled: 0, ...erasure.counts };
  Object.assign(erasure, {
    status: 'completed',
    phase: 'done',
    name: undefined,
    dueAt: undefined,
    heldIds: undefined,
  });
  erasure.completedAt ??= now.toISOString();
  audit(
    { ...step, now },
    {
      kind: 'erasure-completed',
      outcome: 'succeeded',
      detail: {
        erasureId: erasure.id,
        selectorKind: erasure.selectorKind,
        counts: erasure.counts,
        replayed: erasure.replayedAt && true,
      },
    },
  );
  wakeTwins(step, now);
}

export function finish(pass: Pass): void {
  untie(pass);
  pass.batches.forEach(verifyUntied);
  for (const { step, reach, held } of pass.batches) {
    if (reach.last && held.length > 0) waitFor(step, 'legal-hold', after(step.now, MINUTE).toISOString());
    else if (reach.last) complete(step);
  }
}
