// Every request has its key looked up, so that revoking one works at once on every replica.
import type { Database, Transaction } from '../db/database.ts';
import { refusal } from '../db/refusal.ts';
import { given, setWrite } from '../db/sets.ts';
import { sql } from '../db/sql.ts';
import { grouped } from '../grouped.ts';
import { ApiError } from '../http/errors.ts';
import type { Caller } from './authenticate.ts';

export type KeyRow = Omit<Caller, 'actor' | 'secret'> & {
  hash: Buffer;
  expiresAt?: string;
  revokedAt?: string;
};

interface KeyRows {
  read(hash: Buffer): Promise<KeyRow | undefined>;
  /** The row as it was last read. Only whether it is there and unrevoked can have changed: see `confirmKey`. */
  recall(hash: Buffer): KeyRow | undefined;
}

const MOST_RECALLED = 10_000;

function createKeyRows(database: Database): KeyRows {
  const lastRead = new Map<string, KeyRow>();
  const readAll = grouped((hashes: Buffer[]) =>
    database.query<KeyRow>(sql`
      select k.secret_hash as hash, k.tenant_id as "tenantId", t.project_id as "projectId", k.id as "tokenId", k.role,
        k.is_owner as "isOwner", json_build_object('kind', k.principal_kind, 'id', k.principal_id) as principal,
        k.expires_at as "expiresAt", k.revoked_at as "revokedAt"
      from api_keys k join tenants t on t.id = k.tenant_id where k.secret_hash = any(array(select unnest(${hashes}::bytea[])))`),
  );
  return {
    async read(hash) {
      const key = (await readAll(hash)).find((row) => row.hash.equals(hash));
      if (lastRead.size > MOST_RECALLED) lastRead.clear();
      if (key) lastRead.set(hash.toString('hex'), key);
      else lastRead.delete(hash.toString('hex'));
      return key;
    },
    recall: (hash) => lastRead.get(hash.toString('hex')),
  };
}

const keyRowsByDatabase = new WeakMap<Database, KeyRows>();

export function keyRowsOf(database: Database): KeyRows {
  if (!keyRowsByDatabase.has(database)) keyRowsByDatabase.set(database, createKeyRows(database));
  return keyRowsByDatabase.get(database) as KeyRows;
}

const refuseKey = refusal('key', () => new ApiError('auth-revoked', 'This API key no longer works.'));

const confirmKeys = setWrite<{ id: string; hash: string }>(
  (tenantId, keys) => sql`
    with ${given(keys, 'id uuid, hash bytea')}
    select ${refuseKey()} from given where not exists (
      select from api_keys where secret_hash = given.hash and tenant_id = ${tenantId} and id = given.id and revoked_at is null offset 0)`,
);

/** Fails the transaction unless a recalled key still stands. */
export const confirmKey = (db: Transaction, { tenantId, tokenId, hash }: KeyRow): void =>
  confirmKeys({ db, tenantId }, [{ id: tokenId, hash: `\\x${hash.toString('hex')}` }]);
