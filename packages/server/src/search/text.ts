import { raw, type Sql, sql } from '../db/sql.ts';

// Up to 100,000 characters, ending at a space where there is one. search_terms() splits at the separator.
const PIECE = /.{1,100000}(?:\s|$)|.{1,100000}/gsu;
const PIECE_SEPARATOR = '\x1e';

const NOT_A_WORD = /[^\p{L}\p{M}\p{N} ]+/gu;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

const valuesIn = (content: unknown): string[] =>
  typeof content === 'object' ? Object.values(content ?? {}).flatMap(valuesIn) : [String(content)];

/** The text of any JSON, as `search_terms()` takes it. */
export function searchText(content: unknown): string {
  // Split here, since PostgreSQL's parser drops <tags>, and what it takes for a letter depends on the locale.
  const text = valuesIn(content)
    .join(' ')
    .normalize('NFC')
    .toLowerCase()
    .replace(NOT_A_WORD, ' ')
    .replace(UNSPACED_SCRIPT, ' $& ');
  return text.length > 100_000 ? text.replace(PIECE, `$&${PIECE_SEPARATOR}`) : text;
}

export interface Ranking {
  where: Sql;
  score: Sql;
}

/** Rows that have every word of the query. The less else they say, the higher they rank. */
export function byKeyword(alias: string, query: string): Ranking {
  const terms = raw(`${alias}.terms`);
  // A stem is letters and digits alone, so none holds a wildcard.
  const wanted = sql`(
    select array_agg('% ' || stem || ' %') from string_to_table(trim(search_terms(${searchText(query)})), ' ') stem)`;
  const stemCount = sql`(octet_length(${terms}) - octet_length(replace(${terms}, ' ', '')) - 1)`;
  return {
    where: sql`${terms} like all(${wanted}::text[])`,
    score: sql`sqrt(cardinality(${wanted})::float8 / ${stemCount})`,
  };
}
