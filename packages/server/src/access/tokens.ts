import type { ApiToken, MintedToken, MintTokenBody, Principal } from '@kindgi/sdk/types';
import { toDate } from '../clock.ts';
import { newId } from '../db/ids.ts';
import { type Sql, sql, when } from '../db/sql.ts';
import { ApiError, badInput, fail, recordGone } from '../http/errors.ts';
import { type Context, type Handlers, repeatAsIs, type WriteContext } from '../http/handler.ts';
import { byId, readPage } from '../http/paging.ts';
import { lockKeys, lockPrincipal, recordKeyChange, refuseLockout } from './grants.ts';
import { hashSecret, newSecret } from './secret.ts';

const COLUMNS = sql`
  id as "tokenId", role, '[]'::json as capabilities, json_build_object('kind', principal_kind, 'id', principal_id) as principal,
  label, created_by as "createdBy", created_at as "createdAt", expires_at as "expiresAt", revoked_at as "revokedAt"`;

const tokenNotFound = (tokenId: string): ApiError =>
  new ApiError('token-not-found', `There is no API key ${tokenId}.`, { tokenId });

const findToken = ({ db, tenantId }: Context, id: string): Promise<ApiToken | undefined> =>
  db.first(sql`select ${COLUMNS} from api_keys where tenant_id = ${tenantId} and id = ${id}`);

export async function mintToken(
  context: WriteContext,
  principal: Principal,
  body: MintTokenBody,
): Promise<MintedToken> {
  const { db, tenantId, actor, now } = context;
  const { role = 'member', label } = body;
  const expiresAt = toDate(body.expiresAt);
  if (expiresAt && expiresAt <= now) throw badInput('expiresAt', 'must be in the future');
  await lockPrincipal(context, principal);
  lockKeys(context);
  const token = newSecret();
  const key = await db.one<ApiToken>(sql`
    insert into api_keys (tenant_id, id, secret_hash, role, principal_kind, principal_id, label, created_by, created_at, expires_at)
    values (${tenantId}, ${newId()}, ${hashSecret(token)}, ${role}, ${principal.kind}, ${principal.id}, ${label}, ${actor}, ${now}, ${expiresAt})
    returning ${COLUMNS}`);
  await recordKeyChange(context, 'minted', [key]);
  return { ...key, token };
}

async function revokeKeys(context: WriteContext, chosen: Sql): Promise<number> {
  const { db, tenantId, now } = context;
  lockKeys(context);
  const keys = await db.query<ApiToken>(sql`
    update api_keys set revoked_at = ${now} where tenant_id = ${tenantId} and ${chosen} and revoked_at is null returning ${COLUMNS}`);
  if (keys.length === 0) return 0;
  await refuseLockout(context);
  await recordKeyChange(context, 'revoked', keys);
  return keys.length;
}

export const revokeKeysOf = (context: WriteContext, { kind, id }: Principal): Promise<number> =>
  revokeKeys(context, sql`principal_kind = ${kind} and principal_id = ${id}`);

export const tokenHandlers = {
  'tokens.mint': {
    apply: (call) => mintToken(call, call.body.for ?? call.caller.principal, call.body),
    remember: ({ tokenId }) => ({ tokenId }),
    recall: async (call, { tokenId }) => (await findToken(call, tokenId as string)) ?? fail(recordGone()),
  },

  'tokens.get': async (call) =>
    (await findToken(call, call.params.tokenId)) ?? fail(tokenNotFound(call.params.tokenId)),

  'tokens.list': ({ db, tenantId, query }) =>
    readPage<string, ApiToken>(query, { is: byId.is, of: ({ tokenId }) => tokenId }, (after, count) =>
      db.query(sql`
        select ${COLUMNS} from api_keys where tenant_id = ${tenantId} ${when(after, sql`and id < ${after}`)}
        order by id desc limit ${count}`),
    ),

  'tokens.revoke': {
    ...repeatAsIs,
    async apply(call) {
      const { tokenId } = call.params;
      const revoked = await revokeKeys(call, sql`id = ${tokenId}`);
      if (revoked === 0 && !(await findToken(call, tokenId))) throw tokenNotFound(tokenId);
      return { tokenId, revoked: true };
    },
  },
} satisfies Partial<Handlers>;
