// A check that is made in SQL needs no round trip of its own: it ends the transaction, and with it the statements
// and the commit that were sent along.
import type pg from 'pg';
import { raw, type Sql, sql } from './sql.ts';

const REFUSED = 'KG001';

const errorMakers = new Map<string, (subject: string) => Error>();

/** Gives SQL that fails its transaction with `toError(subject)`. PostgreSQL logs both texts, so neither may name a person. */
export function refusal(name: string, toError: (subject: string) => Error): (subject?: unknown) => Sql {
  errorMakers.set(name, toError);
  return (subject = raw("''")) => sql`refuse_write(${raw(`'${name}'`)}, ${subject}::text)`;
}

export const refusedWith = ({ code, message, detail = '' }: pg.DatabaseError): Error | undefined =>
  code === REFUSED ? errorMakers.get(message)?.(detail) : undefined;
