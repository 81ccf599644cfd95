import type { SignedBundle } from '@kindgi/sdk/types';
import { clearedStores } from '../data-map/index.ts';
import { sql } from '../db/sql.ts';
import { readErasure } from '../erasure/read.ts';
import { ApiError } from '../http/errors.ts';
import type { Context } from '../http/handler.ts';
import { ENTRY_COLUMNS } from '../ledger/entries.ts';
import { requireSigningKey, signBundle } from '../signing/sign.ts';

const OUT_OF_REACH = [
  'Backups, archived logs and standby copies of the database. After a restore, the ledger repeats the erasure.',
  'Blocks that the file system has freed and not yet overwritten.',
  'Exports that were made before the erasure, and copies that other systems were sent.',
  'Records that mention the person and were never tied to them by a participant id, subject or conversation.',
  "Fields that an erasure keeps, such as an approval's title and the names of agents and flows.",
];

const sum = (counts: [string, number][]): number => counts.reduce((total, [, count]) => total + count, 0);

export async function erasureReceipt(context: Context, erasureId: string): Promise<SignedBundle> {
  const { id, status, counts, startedAt, replayedAt, scrubbedAt } = await readErasure(context, erasureId);
  if (status !== 'completed')
    throw new ApiError(
      'erasure-not-completed',
      `This erasure is ${status}. Only a completed one has a receipt.`,
    );
  const entry = await context.db.one(
    sql`select ${ENTRY_COLUMNS} from erasures where tenant_id = ${context.tenantId} and id = ${id}`,
  );
  const held = Object.entries(counts).filter(([name]) => name.endsWith('_held'));
  const cleared = sum(Object.entries(counts)) > sum(held);

  let summary = 'Nothing matched: no record was tied to this selector.';
  if (cleared) summary = 'Every record tied to this selector was cleared, apart from what is listed as kept.';
  else if (held.length > 0) summary = 'All that matched is under legal hold, and was kept.';
  if (replayedAt) {
    summary = `This erasure was repeated from the ledger after a restore, and the counts are the repeat's. ${
      startedAt ? summary : 'The restored database had no record tied to this selector.'
    }`;
  }
  return signBundle(context, 'erasure-receipt', {
    entry,
    // Signed too, so that no field of a saved receipt can change unnoticed.
    signingKeyId: requireSigningKey(context.services.settings).keyId,
    startedAt,
    replayedAt,
    summary,
    counts,
    kept: { underHold: Object.fromEntries(held), factsSentToReview: counts.memory_facts_review ?? 0 },
    // An erasure completes only when this search finds nothing. A ledger row that matched no name had none to make.
    finalCheck: startedAt
      ? { result: 'nothing-left', stores: clearedStores.map(({ table }) => table) }
      : { result: 'no-name-matched' },
    disk: { state: scrubbedAt ? 'scrubbed' : 'not-scrubbed', scrubbedAt },
    outOfReach: OUT_OF_REACH,
  });
}
