import type { LedgerEntry, MemoryErasure, MemoryErasureCreated } from '@kindgi/sdk/types';
import type { FastifyRequest } from 'fastify';
import { sql, when } from '../db/sql.ts';
import { type Handlers, repeatAsIs, repeatById, type WriteCall } from '../http/handler.ts';
import { isTimeAndId, readPage } from '../http/paging.ts';
import { ENTRY_COLUMNS } from '../ledger/entries.ts';
import { recordInLedger } from '../ledger/record.ts';
import { readErasure, whenSettled } from './read.ts';
import { ERASURE_COLUMNS, type Erasure, toWire } from './record.ts';
import { replayLedger } from './replay.ts';
import { startErasure } from './start.ts';

const LONGEST_WAIT_SECONDS = 20;

const UNMATCHABLE = {
  code: 'erasure-unmatchable',
  message:
    "This server has no ledger key, so a replay can't repeat this erasure after a restore. Set KINDGI_ERASURE_LEDGER_KEY.",
} as const;

/** The seconds that `Prefer: wait=N` (RFC 7240) asks for, or 0. */
const preferredWait = ({ headers }: FastifyRequest): number =>
  Math.min(
    Number(/(?:^|,)\s*wait\s*=\s*"?(\d+)/i.exec(String(headers.prefer))?.[1] ?? 0),
    LONGEST_WAIT_SECONDS,
  );

function answerToCreate(
  call: WriteCall<'memory.createErasure'>,
  erasure: MemoryErasure,
): MemoryErasureCreated {
  const answer = erasure.matchable ? erasure : { ...erasure, warnings: [UNMATCHABLE] };
  const seconds = preferredWait(call.request);
  // Held from the commit on, and not from the ledger's sync, so that the worker's news can't be missed.
  if (seconds > 0) {
    const context = { ...call, db: call.services.database };
    call.db.afterCommit(async () =>
      Object.assign(answer, await whenSettled(context, erasure.id, seconds, erasure)),
    );
  }
  return answer;
}

export const erasureHandlers = {
  'memory.createErasure': {
    shares: true,
    remember: ({ id }) => ({ id }),
    async recall(call, { id }) {
      // The first try may have committed, and then failed to write the ledger.
      recordInLedger(call, [id as string], 'synced');
      return answerToCreate(call, await readErasure(call, id as string));
    },
    apply: async (call) => answerToCreate(call, toWire(await startErasure(call, call.body))),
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
