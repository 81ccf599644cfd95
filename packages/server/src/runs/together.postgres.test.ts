import { expect, test } from 'vitest';
import { begin } from '../../testing/actions.ts';
import { useServer } from '../../testing/harness.ts';
import { sql } from '../db/sql.ts';

const t = useServer();

test('a write that waits for a lock holds up neither those beside it nor those after it', async () => {
  const [stuck, ...others] = await Promise.all(Array.from({ length: 12 }, () => begin(t.kindgi)));
  const end = ({ id }) => t.kindgi.runs.end(id, { status: 'completed' });
  let waiting: unknown;
  await t.server.database.transaction(async (db) => {
    await db.query(sql`select from kernel_runs where id = ${stuck.id} for update`);
    waiting = end(stuck);
    await Promise.all(others.slice(1).map(end));
    await end(others[0]);
    expect((await t.kindgi.runs.get(stuck.id)).status).toBe('running');
  });
  expect(await waiting).toMatchObject({ status: 'completed' });
});
