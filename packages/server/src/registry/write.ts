import type { RegistryEntry } from '@kindgi/sdk/types';
import { audit } from '../audit/record.ts';
import { newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import { ApiError, badInput, fail, recordGone } from '../http/errors.ts';
import type { Context, Handlers, Reference, WriteCall, WriteContext } from '../http/handler.ts';
import { TRAITS } from './domains.ts';
import { type Address, addressOf, COLUMNS, describe, entryNotFound, isAt } from './read.ts';

const FIRST_VERSION = '1.0.0';

const repeatEntry = {
  remember: ({ recordId }: RegistryEntry): Reference => ({ recordId }),
  recall: async ({ db, tenantId }: Context, { recordId }: Reference): Promise<RegistryEntry> =>
    (await db.first(
      sql`select ${COLUMNS} from registry_entries where tenant_id = ${tenantId} and id = ${recordId}`,
    )) ?? fail(recordGone()),
};

/** One id changes in one transaction at a time, so that what was read of its entries stays true. */
function lockId({ db, tenantId }: WriteContext, { domain, id }: Address): void {
  db.send(sql`select pg_advisory_xact_lock(hashtextextended(${`registry ${tenantId} ${domain} ${id}`}, 0))`);
}

function lockAddressed(call: WriteCall<'registry.unregister' | 'registry.reinstate'>): Address {
  const address = addressOf(call.params, call.body.version);
  lockId(call, address);
  return address;
}

/** The registered entries at the address, or the one of each version that was deleted last. Two at most. */
const entriesAt = (
  context: WriteContext,
  address: Address,
  state: 'registered' | 'deleted',
): Promise<RegistryEntry[]> =>
  context.db.query(sql`
    select distinct on (e.version) ${COLUMNS} from registry_entries e
    where ${isAt(context, address)} and unregistered_at is ${state === 'deleted' ? sql`not null` : sql`null`}
    order by e.version, unregistered_at desc, e.id desc limit 2`);

function theOnly([entry, another]: RegistryEntry[], address: Address): RegistryEntry {
  if (another) throw badInput('version', `is required, since ${describe(address)} has several`);
  return entry ?? fail(entryNotFound(address));
}

async function refuseIfRegistered(context: WriteContext, { domain, id, version }: Address): Promise<void> {
  const address = { domain, id, version };
  if ((await entriesAt(context, address, 'registered')).length > 0)
    throw new ApiError('already-registered', `The ${describe(address)} is already registered.`, address);
}

/** Keeps the org from being deleted, and so purged, before its new dependant can be seen. */
async function lockOrg(context: WriteContext, { domain }: Address, orgId: string): Promise<string> {
  if (!TRAITS[domain].inOrg)
    throw badInput('orgId', `must be left out: \`${domain}\` entries belong to no org`);
  const org = await context.db.first<{ id: string }>(sql`
    select id from registry_entries where ${isAt(context, { domain: 'org', id: orgId })} and unregistered_at is null for share`);
  return org?.id ?? fail(badInput('orgId', 'must be the id of a registered org'));
}

function recorded(context: WriteContext, change: 'added' | 'removed', entry: RegistryEntry): RegistryEntry {
  const { domain, id: name, recordId, orgId } = entry;
  const kind = TRAITS[domain].audited?.[change];
  if (kind) audit(context, { kind, outcome: 'succeeded', detail: { name, recordId, orgId } });
  return entry;
}

async function setUnregistered(
  { db, tenantId }: WriteContext,
  entry: RegistryEntry,
  at: Date | undefined,
): Promise<RegistryEntry> {
  const changed = await db.first<RegistryEntry>(sql`
    update registry_entries set unregistered_at = ${at} where tenant_id = ${tenantId} and id = ${entry.recordId} returning ${COLUMNS}`);
  // A sweep got to it first.
  return changed ?? fail(entryNotFound({ domain: entry.domain, id: entry.id, version: entry.version }));
}

export const writeHandlers = {
  'registry.register': {
    ...repeatEntry,
    async apply(call) {
      const { db, tenantId, now, body } = call;
      const address = addressOf({ ...call.params, id: body.id }, body.version);
      const { versioned, holdsNoValue } = TRAITS[address.domain];
      if (versioned) address.version ??= FIRST_VERSION;
      if (holdsNoValue && 'value' in body.spec)
        throw badInput(
          'spec.value',
          'must be left out: this server is not a vault, so say where the value is kept',
        );
      lockId(call, address);
      await refuseIfRegistered(call, address);
      const orgEntryId = body.orgId && (await lockOrg(call, address, body.orgId));
      const entry = await db.one<RegistryEntry>(sql`
        insert into registry_entries (tenant_id, id, domain, name, version, org_name, org_entry_id, spec, created_at)
        values (
          ${tenantId}, ${newId()}, ${address.domain}, ${address.id}, ${address.version ?? ''}, ${body.orgId}, ${orgEntryId},
          ${json(body.spec)}, ${now})
        returning ${COLUMNS}`);
      return recorded(call, 'added', entry);
    },
  },

  'registry.unregister': {
    ...repeatEntry,
    async apply(call) {
      const address = lockAddressed(call);
      const registered = theOnly(await entriesAt(call, address, 'registered'), address);
      const entry = await setUnregistered(call, registered, call.now);
      await TRAITS[address.domain].onUnregister?.(call, address.id);
      return recorded(call, 'removed', entry);
    },
  },

  'registry.reinstate': {
    ...repeatEntry,
    async apply(call) {
      const address = lockAddressed(call);
      const deleted = await entriesAt(call, address, 'deleted');
      if (deleted.length === 0) return theOnly(await entriesAt(call, address, 'registered'), address);
      const entry = theOnly(deleted, address);
      await refuseIfRegistered(call, entry);
      return recorded(call, 'added', await setUnregistered(call, entry, undefined));
    },
  },
} satisfies Partial<Handlers>;
