import { empty, type Sql } from 'sql-template-tag';
import { uuidArray } from './uuid-array.ts';

export { default as sql, empty, join, raw, type Sql } from 'sql-template-tag';

/** A fragment that is there only when its filter was given. */
export const when = (given: unknown, fragment: Sql): Sql =>
  given === undefined || given === false ? empty : fragment;

/** A value for a json column. `undefined` is SQL's NULL, and `null` is JSON's. */
export const json = (value: unknown): string | undefined => JSON.stringify(value);

const FEWEST_IDS_SENT_AS_BYTES = 32;

/** Text and values for the driver. An array that stands in several places is sent once. */
export function compile({ strings, values }: Sql): { text: string; values: unknown[] } {
  const sent: unknown[] = [];
  let text = strings[0] as string;
  values.forEach((given, index) => {
    const rest = strings[index + 1] as string;
    const isIds =
      Array.isArray(given) && rest.startsWith('::uuid[]') && given.length >= FEWEST_IDS_SENT_AS_BYTES;
    const value = isIds ? uuidArray(given) : given;
    const position = (Array.isArray(given) && sent.indexOf(value) + 1) || sent.push(value);
    text += `$${position}${rest}`;
  });
  return { text, values: sent };
}
