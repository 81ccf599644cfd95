import type { RegistryDomain, RegistryEntry } from '@kindgi/sdk/types';
import { type Sql, sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail } from '../http/errors.ts';
import type { Context, Handlers } from '../http/handler.ts';
import { readPage } from '../http/paging.ts';
import { TRAITS } from './domains.ts';

export const COLUMNS = sql`
  domain, name as id, id as "recordId", nullif(version, '') as version, org_name as "orgId", spec,
  created_at as "createdAt", unregistered_at as "unregisteredAt"`;

/** An id, with its version where the caller gave one. */
export interface Address {
  domain: RegistryDomain;
  id: string;
  version?: string;
}

export function addressOf(
  { domain, id }: { domain: string; id: string },
  version: string | undefined,
): Address {
  const address = { domain: domain as RegistryDomain, id, version };
  if (version !== undefined && !TRAITS[address.domain].versioned)
    throw badInput('version', `must be left out: \`${domain}\` entries have no versions`);
  return address;
}

export const isAt = ({ tenantId }: Context, { domain, id, version }: Address): Sql =>
  sql`tenant_id = ${tenantId} and domain = ${domain} and name = ${id} ${when(version, sql`and version = ${version}`)}`;

export const describe = ({ domain, id, version }: Address): string =>
  `${domain} "${id}"${version ? ` at version ${version}` : ''}`;

export const entryNotFound = (address: Address): ApiError =>
  new ApiError('registry-entry-not-found', `There is no ${describe(address)}.`, { ...address });

type Key = [id: string, version: string];

const isKey = (key: unknown): key is Key =>
  Array.isArray(key) &&
  key.length === 2 &&
  key.every((part) => typeof part === 'string' && !part.includes('\0'));

export const readHandlers = {
  async 'registry.get'(call) {
    const address = addressOf(call.params, call.query.version);
    const entry = await call.db.first<RegistryEntry>(sql`
      select ${COLUMNS} from registry_entries where ${isAt(call, address)} and unregistered_at is null
      order by "recordId" desc limit 1`);
    return entry ?? fail(entryNotFound(address));
  },

  'registry.list': ({ db, tenantId, params, query }) =>
    readPage<Key, RegistryEntry>(
      query,
      { is: isKey, of: ({ id, version = '' }) => [id, version] },
      (after, count) =>
        db.query(sql`
        select ${COLUMNS} from registry_entries e
        where tenant_id = ${tenantId} and domain = ${params.domain} and unregistered_at is null
          ${when(after, sql`and (name, e.version) > (${after?.[0]}, ${after?.[1]})`)}
        order by name, e.version limit ${count}`),
    ),
} satisfies Partial<Handlers>;
