import type { KindgiClient } from '@kindgi/sdk';
import type { Command } from 'commander';
import { clientFor, showRequests } from './client.ts';
import { findConnection } from './connection.ts';
import { Failure } from './failure.ts';
import { type Flags, readFlags, text, toggle, type Values, wholeNumber } from './flags.ts';
import { type Columns, print, printLines, tell } from './output.ts';

export const globalFlags = {
  url: text('--url <url>', 'the server; else KINDGI_API_URL'),
  token: text('--token <token>', 'the API key; else KINDGI_API_TOKEN'),
  json: toggle('--json', 'print indented JSON (the default)'),
  raw: toggle('--raw', 'print JSON on one line'),
  table: toggle('--table', 'print a table'),
  quiet: toggle('--quiet', 'print only warnings and errors'),
  verbose: toggle('-v, --verbose', 'show each request on standard error'),
};

export interface Context<F extends Flags = Flags> {
  /** Looked up on first use, so a command that leaves it alone needs no server. */
  readonly kindgi: KindgiClient;
  flags: Values<F>;
  /** A line for the person watching. It goes to standard error, unless `--quiet`. */
  progress(line: string): void;
}

/** Adds a command or a group to its parent. */
export type Definition = (parent: Command) => void;

interface Spec<F extends Flags, Result> {
  alias?: string;
  flags?: F;
  /** Its result is printed. Positional arguments follow the context. */
  run(context: Context<F>, ...args: string[]): Result;
  /** The result in words, printed instead of it unless a flag asks for a format. */
  inWords?(result: Awaited<Result>): string[];
}

interface Listing<Row> {
  data: Row[];
}

export const group =
  (name: string, description: string, members: Definition[]): Definition =>
  (parent) => {
    const self = parent.command(name).description(description);
    for (const add of members) add(self);
  };

async function execute<F extends Flags>(
  self: Command,
  spec: Spec<F, unknown>,
  columns?: Columns<never>,
): Promise<void> {
  const globals = readFlags(globalFlags, self.optsWithGlobals());
  if (globals.verbose) showRequests();
  const format = (['quiet', 'raw', 'table', 'json'] as const).find((name) => globals[name]);
  const show = (result: unknown, columns?: Columns<never>): void => {
    if (result === undefined) return;
    if (spec.inWords && !format) printLines(spec.inWords(result));
    else print(result, format ?? 'json', columns);
  };
  const context: Context<F> = {
    get kindgi() {
      return clientFor(findConnection(globals));
    },
    flags: readFlags(spec.flags ?? ({} as F), self.opts()),
    progress: globals.quiet ? () => {} : tell,
  };
  try {
    show(await spec.run(context, ...self.args), columns);
  } catch (error) {
    if (error instanceof Failure) show(error.result);
    throw error;
  }
}

/** `usage` is the name with its arguments, as in `get <run-id>`. With `columns`, the result's `data` are a table's rows. */
export function command<F extends Flags, Result>(
  usage: string,
  description: string,
  spec: Spec<F, Result>,
): Definition;
export function command<F extends Flags, Row>(
  usage: string,
  description: string,
  spec: Spec<F, Promise<Listing<Row>>> & { columns: Columns<Row> },
): Definition;
export function command<F extends Flags>(
  usage: string,
  description: string,
  spec: Spec<F, unknown> & { columns?: Columns<never> },
): Definition {
  return (parent) => {
    const self = parent.command(usage).description(description);
    if (spec.alias) self.alias(spec.alias);
    for (const { option } of Object.values(spec.flags ?? {})) self.addOption(option);
    self.action(() => execute(self, spec, spec.columns));
  };
}

const LARGEST_PAGE = 100;

const pageFlags = {
  limit: wholeNumber('--limit <count>', `items in a page: 25 unless given, at most ${LARGEST_PAGE}`),
  cursor: text('--cursor <cursor>', "the last page's nextCursor"),
};

/** A command for a paged list. It gains `--limit`, `--cursor` and `--all`. */
export function listCommand<F extends Flags, Row>(
  usage: string,
  description: string,
  spec: {
    flags: F;
    run(
      context: Context<F & typeof pageFlags>,
      ...args: string[]
    ): Promise<Listing<Row>> & AsyncIterable<unknown>;
    columns: Columns<Row>;
  },
): Definition {
  return command<Flags, Row>(usage, description, {
    flags: { ...spec.flags, ...pageFlags, all: toggle('--all', 'go on through every later page') },
    columns: spec.columns,
    async run({ kindgi, progress, flags: { all, ...query } }, ...args) {
      if (all) query.limit ??= LARGEST_PAGE;
      const page = spec.run({ kindgi, progress, flags: query as Values<F & typeof pageFlags> }, ...args);
      if (!all) return page;
      const data: Row[] = [];
      for await (const row of page) data.push(row as Row);
      return { ...(await page), data, hasMore: false, nextCursor: undefined };
    },
  });
}
