import type { RunningServer } from '@kindgi/server';
import { raw } from 'sql-template-tag';

/** Which rows count, in the tables that fill up when a server only starts and its console is only opened. */
const COUNTS: Record<string, string> = {
  api_keys: 'not is_owner',
  audit_events: `detail->>'reportedByApp' is not null`,
  console_sessions: 'false',
  console_sign_in_links: 'false',
};

/** It asks the database, since the API shows neither deleted records nor other tenants. */
export async function isEmpty(database: RunningServer['database']): Promise<boolean> {
  const tables = await database.query<{ name: string }>(
    raw(
      `select table_name as name from information_schema.columns where table_schema = 'public' and column_name = 'tenant_id'`,
    ),
  );
  const hasRows = tables.map(({ name }) => `exists (select from "${name}" where ${COUNTS[name] ?? 'true'})`);
  return !(await database.first(raw(`select where ${hasRows.join(' or ')}`)));
}
