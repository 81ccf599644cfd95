import { empty, type Sql } from 'sql-template-tag';

export { default as sql, empty, join, raw, type Sql } from 'sql-template-tag';

/** A fragment that is there only when its filter was given. */
export const when = (given: unknown, fragment: Sql): Sql =>
  given === undefined || given === false ? empty : fragment;

/** A value for a json column. `undefined` is SQL's NULL, and `null` is JSON's. */
export const json = (value: unknown): string | undefined => JSON.stringify(value);

/** Text and values for the driver. An array that stands in several places is sent once. */
export function compile({ strings, values }: Sql): { text: string; values: unknown[] } {
  const sent: unknown[] = [];
  let text = strings[0] as string;
  values.forEach((value, index) => {
    const position = (Array.isArray(value) && sent.indexOf(value) + 1) || sent.push(value);
    text += `$${position}${strings[index + 1]}`;
  });
  return { text, values: sent };
}
