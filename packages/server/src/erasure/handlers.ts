import type { LedgerEntry, MemoryErasure, MemoryErasureCreated } from '@kindgi/sdk/types';
import { SECOND } from '../clock.ts';
import { isUuid } from '../db/ids.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import { type Context, type Handlers, repeatAsIs, repeatById } from '../http/handler.ts';
import { isTimeAndId, readPage } from '../http/paging.ts';
import { ENTRY_COLUMNS } from '../ledger/entries.ts';
import { recordInLedger } from '../ledger/record.ts';
import { ERASURE_COLUMNS, type Erasure, toWire } from './record.ts';
import { replayLedger } from './replay.ts';
import { startErasure } from './seed.ts';

/** How soon a held answer notices the work of another replica. */
const POLL_MS = 200;

const UNMATCHABLE = {
  code: 'erasure-unmatchable',
  message:
    "This server has no ledger key, so a replay can't repeat this erasure after a restore. Set KINDGI_ERASURE_LEDGER_KEY.",
} as const;

export async function readErasure({ db, tenantId }: Context, id: string): Promise<MemoryErasure> {
  const erasure =
    isUuid(id) &&
    (await db.first<Erasure>(
      sql`select ${ERASURE_COLUMNS} from erasures where tenant_id = ${tenantId} and id = ${id}`,
    ));
  return erasure ? toWire(erasure) : fail(new ApiError('not-found', 'There is no such erasure.'));
}

async function readWhenSettled(context: Context, id: string, waitSeconds: number): Promise<MemoryErasure> {
  const { erasures, stopping } = context.services;
  const deadline = performance.now() + waitSeconds * SECOND;
  for (;;) {
    // Listening starts before the read, so that progress between the two is not missed.
    let wake = (): void => {};
    const changed = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const timer = setTimeout(wake, Math.min(POLL_MS, Math.max(0, deadline - performance.now())));
    erasures.progress.once(id.toLowerCase(), wake);
    try {
      const erasure = await readErasure(context, id);
      const underWay = erasure.status === 'pending' || erasure.status === 'running';
      if (!underWay || performance.now() >= deadline || stopping.aborted) return erasure;
      await changed;
    } finally {
      clearTimeout(timer);
      erasures.progress.off(id.toLowerCase(), wake);
    }
  }
}

const withWarnings = (erasure: MemoryErasure): MemoryErasureCreated =>
  erasure.matchable ? erasure : { ...erasure, warnings: [UNMATCHABLE] };

export const erasureHandlers = {
  'memory.createErasure': {
    remember: ({ id }) => ({ id }),
    async recall(call, { id }) {
      // The first try may have committed, and then failed to write the ledger.
      recordInLedger(call, [id as string], 'synced');
      return withWarnings(await readErasure(call, id as string));
    },
    apply: async (call) => withWarnings(toWire(await startErasure(call, call.body))),
  },

  'memory.getErasure'(call) {
    const {
      params: { erasureId },
      query: { waitSeconds },
    } = call;
    return waitSeconds ? readWhenSettled(call, erasureId, waitSeconds) : readErasure(call, erasureId);
  },

  'memory.listErasures': ({ db, tenantId, query }) =>
    readPage<[string, string], MemoryErasure>(
      query,
      { is: isTimeAndId, of: ({ createdAt, id }) => [createdAt, id] },
      async (after, count) => {
        const erasures = await db.query<Erasure>(sql`
        select ${ERASURE_COLUMNS} from erasures
        where tenant_id = ${tenantId} ${when(after, sql`and (created_at, id) < (${after?.[0]}, ${after?.[1]})`)}
        order by created_at desc, id desc limit ${count}`);
        return erasures.map(toWire);
      },
    ),

  'memory.resumeErasure': {
    ...repeatById(readErasure),
    async apply(call) {
      const { db, tenantId, now, services, body } = call;
      const { id } = await readErasure(call, call.params.erasureId);
      db.send(sql`
        update erasures set status = 'running', due_at = ${now}, forced = forced or ${body.force === true},
          attempts = case when status = 'failed' then 0 else attempts end
        where tenant_id = ${tenantId} and id = ${id} and status <> 'completed'`);
      db.afterCommit(services.erasures.wake);
      return readErasure(call, id);
    },
  },

  'memory.exportErasures': async ({ db, tenantId }) => ({
    data: await db.query<LedgerEntry>(
      sql`select ${ENTRY_COLUMNS} from erasures where tenant_id = ${tenantId} order by created_at, id`,
    ),
  }),

  'memory.replayErasures': {
    ...repeatAsIs,
    async apply(call) {
      const result = await replayLedger(call, call.body.erasures);
      recordInLedger(call, [...result.replayed, ...result.restored], 'synced');
      return result;
    },
  },
} satisfies Partial<Handlers>;
