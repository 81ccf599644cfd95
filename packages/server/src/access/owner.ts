import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../db/database.ts';
import { newId } from '../db/ids.ts';
import { sql } from '../db/sql.ts';
import { ownKey } from '../settings/data-dir.ts';
import type { Settings } from '../settings/index.ts';
import { refuse } from '../settings/setting.ts';
import { hashSecret, newSecret } from './secret.ts';
import { insertTenant } from './tenants.ts';

export interface Owner {
  tenantId: string;
  token?: string;
  /** For the banner. It is the token itself only when there is no other place to find it. */
  whereToFindToken: string;
}

const TOKEN_FILE = 'admin-token';
const tokenPath = (dataDir: string): string => join(dataDir, 'keys', TOKEN_FILE);

function offeredToken({ apiToken, databaseUrl, dataDir, dev }: Settings): { token: string; where: string } {
  if (apiToken) return { token: apiToken, where: 'from KINDGI_API_TOKEN' };
  if (dataDir && (!databaseUrl || dev)) {
    const token = ownKey(dataDir, TOKEN_FILE, () => Buffer.from(newSecret()))
      .toString()
      .trim();
    return { token, where: `in ${tokenPath(dataDir)}` };
  }
  const token = newSecret();
  return { token, where: `${token} (shown only this once)` };
}

/** Makes the first tenant and its admin token on the first start, and keeps them the same afterwards. */
export function ensureOwner(database: Database, settings: Settings, now: Date): Promise<Owner> {
  const { token, where } = offeredToken(settings);
  const hash = hashSecret(token);
  return database.transaction(async (tx) => {
    await tx.script(`select pg_advisory_xact_lock(hashtext('kindgi owner'))`);
    const keys = await tx.query<{ tenantId: string; isOwner: boolean; matches: boolean }>(sql`
      select tenant_id as "tenantId", is_owner as "isOwner", secret_hash = ${hash} as matches
      from api_keys where is_owner or secret_hash = ${hash}`);
    // Clients read the same variable, so a shell may well hold a lesser key.
    if (keys.some(({ isOwner }) => !isOwner))
      refuse('KINDGI_API_TOKEN', "the first admin token or a new secret, not one of the server's other keys");
    const [owner] = keys;
    const tenantId = owner?.tenantId ?? settings.tenantId ?? newId();
    if (settings.tenantId && settings.tenantId !== tenantId) {
      refuse('KINDGI_TENANT_ID', `this database's first tenant, ${tenantId}`, settings.tenantId);
    }
    if (!owner) {
      insertTenant(tx, tenantId, 'default', now);
      tx.send(sql`
        insert into api_keys (tenant_id, id, secret_hash, role, is_owner, principal_kind, principal_id, label, created_at)
        values (${tenantId}, ${newId()}, ${hash}, 'admin', true, 'user', ${newId()}, 'first admin token', ${now})`);
    } else if (!owner.matches) {
      // A token that this process made up must not lock others out of a shared database.
      if (settings.databaseUrl && !settings.apiToken) {
        return { tenantId, whereToFindToken: 'made at the first start (KINDGI_API_TOKEN replaces it)' };
      }
      tx.send(sql`update api_keys set secret_hash = ${hash} where is_owner`);
      // A later start without the variable would bring back the token in the file, which may have leaked.
      if (settings.apiToken && settings.dataDir && !settings.databaseUrl)
        rmSync(tokenPath(settings.dataDir), { force: true });
    }
    return { tenantId, token, whereToFindToken: where };
  });
}
