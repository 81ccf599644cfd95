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

interface Statement {
  /** Empty if it is not to stay prepared. */
  name: string;
  text: string;
  values: pg.BindConfig['values'];
  answer: { texts: (string | null)[][]; tag: string; read?: RowReader };
}

const { prepareValue } = (pg as unknown as { utils: { prepareValue(value: unknown): string } }).utils;

/** Statements that go together. If one fails, those after it are skipped and all are rejected. */
export class Batch implements pg.Submittable {
  readonly #statements: Statement[] = [];
  #answered = 0;
  readonly #done: Promise<void>;
  /** Settles the batch. The driver wraps it to keep a `query_timeout`. */
  callback!: (error?: Error) => void;

  constructor(private readonly prepared: Prepared) {
    this.#done = new Promise((resolve, reject) => {
      this.callback = (error) => (error ? reject(error) : resolve());
    });
  }

  add(name: string, text: string, values: unknown[]): Promise<Result> {
    const answer: Statement['answer'] = { texts: [], tag: '' };
    this.#statements.push({ name, text, values: values.map((value) => prepareValue(value)), answer });
    // Rows are read here, since an error in the driver's own callback would end the process.
    return this.#done.then(() => {
      const read = answer.read ?? this.prepared.get(name);
      return { rows: read ? answer.texts.map(read) : [], tag: answer.tag };
    });
  }

  get #current(): Statement {
    return this.#statements[this.#answered] as Statement;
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
    this.#current.answer.read = rowReader(fields);
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    this.#current.answer.texts.push(fields);
  }

  handleCommandComplete({ text }: { text: string }): void {
    const { name, answer } = this.#current;
    answer.tag = text;
    if (name && !this.prepared.has(name)) this.prepared.set(name, answer.read);
    this.#answered++;
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: '' });
  }

  handleError(error: Error): void {
    this.callback(error);
  }

  handleReadyForQuery(): void {
    this.callback();
  }
}
