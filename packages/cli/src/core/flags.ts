import { Option } from 'commander';
import { UsageError } from './failure.ts';
import { readJsonFile } from './files.ts';

export interface Flag<T> {
  option: Option;
  /** Takes what commander collected: every value given, in order, or `true` for a toggle. */
  read(given: unknown): T;
}

export type Flags = Record<string, Flag<unknown>>;
export type Values<F extends Flags> = { [Key in keyof F]: ReturnType<F[Key]['read']> };

/** Turns a flag's text into its value, or throws a `UsageError`. */
type Parser<T> = (value: string, name: string) => T;

export function readFlags<F extends Flags>(flags: F, given: Record<string, unknown>): Values<F> {
  const entries = Object.entries(flags).map(([key, { option, read }]) => [
    key,
    read(given[option.attributeName()]),
  ]);
  return Object.fromEntries(entries);
}

function checked(value: string, name: string): string {
  if (!value.trim()) throw new UsageError(`${name} is empty. Give it a value, or leave it out.`);
  // With an unset variable, `--participant $ID --wait` would name a person called "--wait".
  if (/^-(-|[a-z]$)/.test(value) && process.argv.includes(value))
    throw new UsageError(
      `${name} has no value before ${value}. If that is its value, write ${name}=${value}.`,
    );
  return value;
}

const collecting = (spec: string, description: string): Option =>
  new Option(spec, description).argParser((value, earlier: string[] = []) => [...earlier, value]);

/** A flag that can be given many times. */
export function many<T>(spec: string, description: string, parse: Parser<T>): Flag<T[] | undefined> {
  const option = collecting(spec, description);
  const name = `--${option.name()}`;
  return {
    option,
    read: (given) => (given as string[] | undefined)?.map((value) => parse(checked(value, name), name)),
  };
}

/** A flag that can be given once. */
export function one<T>(spec: string, description: string, parse: Parser<T>): Flag<T | undefined> {
  const { option, read } = many(spec, description, parse);
  return {
    option,
    read(given) {
      const values = read(given) ?? [];
      if (values.length > 1)
        throw new UsageError(`--${option.name()} is given ${values.length} times. Give it once.`);
      return values[0];
    },
  };
}

export function required<T>({ option, read }: Flag<T | undefined>): Flag<T> {
  // A copy, since other commands may share the flag and not require it.
  const copy = collecting(option.flags, `${option.description} (required)`).makeOptionMandatory();
  return { option: copy, read: read as Flag<T>['read'] };
}

export const toggle = (spec: string, description: string): Flag<true | undefined> => ({
  option: new Option(spec, description),
  read: (given) => given as true | undefined,
});

export const text = (spec: string, description: string): Flag<string | undefined> =>
  one(spec, description, String);

export const wholeNumber = (spec: string, description: string, max = 2 ** 31 - 1): Flag<number | undefined> =>
  one(spec, description, (value, name) => {
    if (/^\d+$/.test(value) && Number(value) <= max) return Number(value);
    throw new UsageError(`${name} must be a whole number, at most ${max}. Got ${JSON.stringify(value)}.`);
  });

export const oneOf =
  <const T extends string>(choices: T[]): Parser<T> =>
  (value, name) => {
    if (choices.includes(value as T)) return value as T;
    throw new UsageError(`${name} must be one of ${choices.join(', ')}. Got ${JSON.stringify(value)}.`);
  };

export const choice = <const T extends string>(
  spec: string,
  description: string,
  choices: T[],
): Flag<T | undefined> => one(spec, `${description}: ${choices.join(', ')}`, oneOf(choices));

/** JSON as text, in `@file`, or on standard input for `@-`. The server checks its shape. */
export const json = <T = unknown>(spec: string, description: string): Flag<T | undefined> =>
  one(spec, description, (value, name) => {
    if (value.startsWith('@')) return readJsonFile(value.slice(1)) as T;
    try {
      return JSON.parse(value);
    } catch (error) {
      throw new UsageError(
        `${name} must be JSON, such as '"text"' or '{"a":1}', or @file: ${(error as Error).message}`,
      );
    }
  });

/** Reads `kind:id`. The id may hold colons of its own. */
export const kindAndId =
  <const Kind extends string>(kinds: Kind[]): Parser<{ kind: Kind; id: string }> =>
  (value, name) => {
    const [kind = '', ...id] = value.split(':');
    return { kind: oneOf(kinds)(kind, `The kind in ${name} <kind:id>`), id: id.join(':') };
  };
