// The one way to pick a source's records, so that a list and a sweep can't disagree.
import { raw, type Sql, sql, when } from '../db/sql.ts';
import type { DomainSource } from './domain.ts';
import type { Plan } from './plan.ts';

/** A place in a source's order. */
export type Position = [since: string, id: string];

/** A place in each of a domain's tables. */
export type Positions = Partial<Record<string, Position>>;

export const idOf = ({ id = 'id' }: DomainSource): Sql => raw(id);

export const sinceOf = ({ since }: DomainSource): Sql => raw(`(${since})`);

export const oldestFirst = (source: DomainSource): Sql => sql`order by ${sinceOf(source)}, ${idOf(source)}`;

/** A FROM clause, with its WHERE, for the records that were deleted by that time. */
export const deletedBy = (source: DomainSource, tenantId: string, time: Date, after?: Position): Sql => sql`
  ${raw(source.table)} where tenant_id = ${tenantId} and ${sinceOf(source)} <= ${time} and (${raw(source.where ?? 'true')})
  ${when(after, sql`and (${sinceOf(source)}, ${idOf(source)}) > (${after?.[0]}::timestamptz, ${after?.[1]}::uuid)`)}`;

/** True of a record that waits for others which these rules don't purge now. With no rules, for any that exist. */
export const waiting = (source: DomainSource, rules?: Plan['rules']): Sql =>
  source.waits?.((domain) => rules?.get(domain)?.dueBy) ?? sql`false`;
