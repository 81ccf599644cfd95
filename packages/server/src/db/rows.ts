import pg from 'pg';

const { builtins, getTypeParser } = pg.types;
const JSON_NULL = Symbol('JSON null');

const parseTime = getTypeParser(builtins.TIMESTAMPTZ) as (text: string) => Date;
const parseJson = (text: string): unknown => JSON.parse(text) ?? JSON_NULL;

/** Values arrive as the wire has them: times as ISO strings, and counts as numbers. */
export const types: pg.CustomTypesConfig = new pg.TypeOverrides();
for (const [type, parse] of [
  [builtins.INT8, Number],
  [builtins.TIMESTAMPTZ, (text: string) => parseTime(text).toISOString()],
  [builtins.JSON, parseJson],
  [builtins.JSONB, parseJson],
] as const) {
  (types as pg.TypeOverrides).setTypeParser(type, parse);
}

/** SQL's NULL becomes `undefined`, which the wire leaves out. A stored JSON `null` stays `null`. */
export function toRows({ fields, rows }: pg.QueryArrayResult): object[] {
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    for (const [column, { name }] of fields.entries()) {
      const value = values[column];
      row[name] = value === JSON_NULL ? null : (value ?? undefined);
    }
    return row;
  });
}
