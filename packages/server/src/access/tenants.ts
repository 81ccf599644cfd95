import type { Transaction } from '../db/database.ts';
import { newId } from '../db/ids.ts';
import { sql } from '../db/sql.ts';
import { type Handlers, repeatAsIs } from '../http/handler.ts';
import { mintToken } from './tokens.ts';

export function insertTenant(tx: Transaction, id: string, name: string, now: Date): void {
  tx.send(
    sql`insert into tenants (id, name, project_id, created_at) values (${id}, ${name}, ${newId()}, ${now})`,
  );
}

export const tenantHandlers = {
  'tenants.create': {
    async apply(call) {
      const tenantId = newId();
      insertTenant(call.db, tenantId, call.body.name, call.now);
      const { token } = await mintToken(
        { ...call, tenantId },
        { kind: 'user', id: newId() },
        { role: 'admin' },
      );
      return { tenantId, token };
    },
    remember: ({ tenantId }) => ({ tenantId }),
    recall: repeatAsIs.recall,
  },

  'identity.whoami': async ({ caller: { tenantId, role, actor, principal } }) => ({
    tenantId,
    scopes: [role],
    tenantAdmin: role === 'admin',
    actor,
    userId: principal.kind === 'user' ? principal.id : undefined,
  }),
} satisfies Partial<Handlers>;
