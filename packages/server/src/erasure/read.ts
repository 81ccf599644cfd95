import type { MemoryErasure } from '@kindgi/sdk/types';
import { SECOND } from '../clock.ts';
import { isUuid } from '../db/ids.ts';
import { sql } from '../db/sql.ts';
import { ApiError, fail } from '../http/errors.ts';
import type { Context } from '../http/handler.ts';
import { ERASURE_COLUMNS, type Erasure, toWire } from './record.ts';

/** How soon a held answer notices the work of another replica. */
const POLL_MS = 200;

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
export async function whenSettled(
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
