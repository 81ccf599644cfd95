import type { LedgerEntry, MemoryErasure, MemoryErasureCreated } from '@kindgi/sdk/types';
import { SECOND } from '../clock.ts';
import { isUuid } from '../db/ids.ts';
import { sql, when } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import { type Context, type Handlers, repeatAsIs, repeatById, type WriteCall } from '../http/handler.ts';
import { isTimeAndId, readPage } from '../http/paging.ts';
import { ENTRY_COLUMNS } from '../ledger/entries.ts';
import { recordInLedger } from '../ledger/record.ts';
import { ERASURE_COLUMNS, type Erasure, toWire } from './record.ts';
import { replayLedger } from './replay.ts';
import { startErasure } from './start.ts';

/** How soon a held answer notices the work of another replica. */
const POLL_MS = 200;
const LONGEST_WAIT_SECONDS = 20;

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

const isUnderWay = ({ status }: MemoryErasure): boolean => status === 'pending' || status === 'running';

/** The erasure once it has ended or waits on a shared flow, or at the deadline. `known` spares the first read. */
async function whenSettled(
  context: Context,
  id: string,
  waitSeconds: number,
  known?: MemoryErasure,
): Promise<MemoryErasure> {
  const { erasures, stopping } = context.services;
  const deadline = performance.now() + waitSeconds * SECOND;
  for (let latest = known; ; ) {
    // Listening starts before the read, so that progress between the two is not missed.
    let wake = (_?: Erasure): void => {};
    const changed = new Promise<Erasure | undefined>((resolve) => {
      wake = resolve;
    });
    const timer = setTimeout(wake, Math.min(POLL_MS, Math.max(0, deadline - performance.now())));
    erasures.progress.once(id.toLowerCase(), wake);
    try {
      latest ??= await readErasure(context, id);
      if (!isUnderWay(latest) || performance.now() >= deadline || stopping.aborted) return latest;
      const advanced = await changed;
      latest = advanced && toWire(advanced);
    } finally {
      clearTimeout(timer);
      erasures.progress.off(id.toLowerCase(), wake);
    }
  }
}

/** With `Prefer: wait=N` (RFC 7240), the answer is held after the commit, and brought up to date. */
function holdIfPreferred(
  call: WriteCall<'memory.createErasure'>,
  erasure: MemoryErasure,
): MemoryErasureCreated {
  const answer = withWarnings(erasure);
  const seconds = Number(/(?:^|,)\s*wait\s*=\s*"?(\d+)/i.exec(String(call.request.headers.prefer))?.[1]);
  if (!seconds) return answer;
  const context = { ...call, db: call.services.database };
  call.db.afterCommit(async () =>
    Object.assign(
      answer,
      await whenSettled(context, erasure.id, Math.min(seconds, LONGEST_WAIT_SECONDS), erasure),
    ),
  );
  return answer;
}

const withWarnings = (erasure: MemoryErasure): MemoryErasureCreated =>
  erasure.matchable ? erasure : { ...erasure, warnings: [UNMATCHABLE] };

export const erasureHandlers = {
  'memory.createErasure': {
    shares: true,
    remember: ({ id }) => ({ id }),
    async recall(call, { id }) {
      // The first try may have committed, and then failed to write the ledger.
      recordInLedger(call, [id as string], 'synced');
      return holdIfPreferred(call, await readErasure(call, id as string));
    },
    apply: async (call) => holdIfPreferred(call, toWire(await startErasure(call, call.body))),
  },

  'memory.getErasure'(call) {
    const {
      params: { erasureId },
      query: { waitSeconds },
    } = call;
    return waitSeconds ? whenSettled(call, erasureId, waitSeconds) : readErasure(call, erasureId);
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
