// PostgreSQL answers at each Sync, and the driver sends one per statement. A batch has one in all, so it is one
// write and one answer, and its columns are asked for only once per connection.
import pg from 'pg';
import { type RowReader, rowReader } from './rows.ts';

export interface Result {
  rows: object[];
  /** Such as `DELETE 3` or `COMMIT`. */
  tag: string;
}

/** The statements that a connection has prepared, by name. */
export type Prepared = Map<string, RowReader | undefined>;

interface Statement extends Result {
  /** Empty if it is not to stay prepared. */
  name: string;
  text: string;
  values: pg.BindConfig['values'];
}

const { prepareValue } = (pg as unknown as { utils: { prepareValue(value: unknown): string } }).utils;

/** Statements that go together. If one fails, those after it are skipped and all are rejected. */
export class Batch implements pg.Submittable {
  readonly #statements: Statement[] = [];
  #answered = 0;
  #described?: RowReader;
  #settle = (_error?: Error): void => {};
  readonly #done = new Promise<void>((resolve, reject) => {
    this.#settle = (error) => (error ? reject(error) : resolve());
  });

  constructor(private readonly prepared: Prepared) {}

  add(name: string, text: string, values: unknown[]): Promise<Result> {
    const statement = { name, text, values: values.map((value) => prepareValue(value)), rows: [], tag: '' };
    this.#statements.push(statement);
    return this.#done.then(() => statement);
  }

  // The driver calls the rest.

  submit(connection: pg.Connection): void {
    const parsed = new Set<string>();
    connection.stream.cork();
    for (const { name, text, values } of this.#statements) {
      const isNew = !this.prepared.has(name);
      if (isNew && !(name && parsed.has(name))) {
        // A try that failed may have left it prepared.
        if (name) connection.close({ type: 'S', name }, true);
        connection.parse({ name, text, types: [] }, true);
        parsed.add(name);
      }
      connection.bind({ statement: name, values }, true);
      if (isNew) connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#described = rowReader(fields);
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { name, rows } = this.#statements[this.#answered] as Statement;
    this.#described ??= this.prepared.get(name) as RowReader;
    rows.push(this.#described(fields));
  }

  handleCommandComplete({ text }: { text: string }): void {
    const statement = this.#statements[this.#answered++] as Statement;
    statement.tag = text;
    if (statement.name && !this.prepared.has(statement.name))
      this.prepared.set(statement.name, this.#described);
    this.#described = undefined;
  }

  handleError(error: Error): void {
    this.#settle(error);
  }

  handleReadyForQuery(): void {
    this.#settle();
  }
}
