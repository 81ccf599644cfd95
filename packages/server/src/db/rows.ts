import pg from 'pg';

const { builtins, getTypeParser } = pg.types;

const parseTime = getTypeParser(builtins.TIMESTAMPTZ) as (text: string) => Date;

/** Values arrive as the wire has them: times as ISO strings, and counts as numbers. */
const types = new pg.TypeOverrides();
types.setTypeParser(builtins.INT8, Number);
types.setTypeParser(builtins.TIMESTAMPTZ, (text: string) => parseTime(text).toISOString());

export type RowReader = (texts: (string | null)[]) => object;

/** SQL's NULL becomes `undefined`, which the wire leaves out. A stored JSON `null` stays `null`. */
export function rowReader(fields: pg.FieldDef[]): RowReader {
  const columns = fields.map(({ name, dataTypeID }) => ({
    name,
    parse: types.getTypeParser(dataTypeID) as unknown as (text: string) => unknown,
  }));
  return (texts) => {
    const row: Record<string, unknown> = {};
    columns.forEach(({ name, parse }, index) => {
      const text = texts[index];
      row[name] = typeof text === 'string' ? parse(text) : undefined;
    });
    return row;
  };
}
