import type { Fact, FactAuthor, FactRetention, MemoryLogEntry, SupersedeFactBody } from '@kindgi/sdk/types';
import { permissionDenied, permits } from '../access/authenticate.ts';
import { audit } from '../audit/record.ts';
import { after, DAY, toDate } from '../clock.ts';
import { newId } from '../db/ids.ts';
import { json, sql } from '../db/sql.ts';
import { fail, recordGone } from '../http/errors.ts';
import type { Context, OperationId, Reference, WriteCall, WriteContext } from '../http/handler.ts';
import { searchText } from '../search/text.ts';
import { vectorText } from '../search/vectors.ts';
import { findFact, isReadable } from './read.ts';

export interface NewRevision extends SupersedeFactBody {
  factId: string;
  id: string;
  version: number;
  supersedes?: string;
  trust: Fact['trust'];
  attributedTo: FactAuthor;
}

export function insertRevision({ db, tenantId, actor, now }: WriteContext, revision: NewRevision): void {
  const { factId, id, version, supersedes, content, contentHash, subjects, retention, trust } = revision;
  const [verifiedBy, verifiedAt] = trust === 'verified' ? [actor, now] : [];
  db.send(sql`
    insert into memory_fact_revisions (
      tenant_id, fact_id, version, id, supersedes, content, content_hash, subjects, keep_until, keep_days, trust,
      attributed_to, verified_by, verified_at, valid_from, valid_until, observed_at, terms, embedding, created_at)
    values (
      ${tenantId}, ${factId}, ${version}, ${id}, ${supersedes}, ${json(content)}, ${contentHash}, ${json(subjects)},
      ${toDate(retention?.keepUntil)}, ${retention?.keepDays}, ${trust}, ${json(revision.attributedTo)}, ${verifiedBy}, ${verifiedAt},
      ${toDate(revision.validFrom)}, ${toDate(revision.validUntil)}, ${toDate(revision.observedAt)},
      search_terms(${searchText(content)}), ${vectorText(revision.embedding)}, ${now})`);
}

export function logChange(
  context: WriteContext,
  factId: string,
  version: number,
  action: MemoryLogEntry['action'],
): void {
  const { db, tenantId, actor, now } = context;
  db.send(sql`
    insert into memory_log_entries (tenant_id, fact_id, id, action, version, actor, created_at)
    values (${tenantId}, ${factId}, ${newId()}, ${action}, ${version}, ${actor}, ${now})`);
  if (action === 'hold' || action === 'release') {
    audit(context, {
      kind: 'legal-hold-changed',
      outcome: 'succeeded',
      detail: { factId, legalHold: action === 'hold' },
    });
  }
}

export function expiryOf(
  { keepUntil, keepDays }: FactRetention = {},
  firstWritten: Date | string,
): Date | undefined {
  const ends = [toDate(keepUntil), keepDays ? after(firstWritten, keepDays * DAY) : undefined];
  return ends.filter((end) => end !== undefined).sort((a, b) => +a - +b)[0];
}

/** Whether the write asks for a hold, which a member key may not. */
export function asksForHold(
  { caller }: WriteCall<OperationId>,
  retention: FactRetention | undefined,
): boolean {
  if (retention?.legalHold && !permits(caller, 'admin'))
    throw permissionDenied(caller, 'admin', 'Setting a legal hold');
  return retention?.legalHold === true;
}

export const authorOf = ({ caller: { principal } }: WriteCall<OperationId>): FactAuthor => ({
  kind: principal.kind === 'user' ? 'user' : 'service',
  id: principal.id,
});

/** The fact that this transaction has just changed, readable or not. */
export const writtenFact = (context: Context, factId: string): Promise<Fact> =>
  findFact(context, factId, sql`true`) as Promise<Fact>;

export const repeatRevision = {
  remember: ({ id, version }: Fact): Reference => ({ id, version }),
  recall: async (context: Context, { id, version }: Reference): Promise<Fact> =>
    (await findFact(context, id as string, isReadable(context), version as number)) ?? fail(recordGone()),
};
