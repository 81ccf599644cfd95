import { expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';
import { sql } from '../db/sql.ts';
import { createDecisionLog } from './decisions.ts';

const t = useServer();

test('a decision whose commit went unanswered is recorded once, and so are those written with it', async () => {
  const { database } = t.server;
  const errors = [];
  const logs = () => ({ error: (...line) => errors.push(line) });
  const decide = createDecisionLog({ database, clock: { now: () => new Date() }, logs });
  const [unanswered, other] = ['unanswered', 'other'].map((id) =>
    decide({ tenantId: t.tenantId, actor: 'user:test' }, { id, role: 'member' }, true),
  );
  // This branch's actions after the commit are dropped, as when the connection is lost just then.
  await database.transaction((db) => unanswered.carry(db.branch([]), async () => {}));
  await Promise.all([unanswered.record(), other.record()]);

  const recorded = await database.query(sql`
    select detail ->> 'action' as action from audit_events where tenant_id = ${t.tenantId} and actor = 'user:test' order by 1`);
  expect(recorded).toEqual([{ action: 'other' }, { action: 'unanswered' }]);
  expect(errors).toEqual([]);
});
