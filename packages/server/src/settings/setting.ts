import { readFileSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';

/** A setting that stops the start. Its message names the setting. */
export class SettingError extends Error {
  override readonly name = 'SettingError';
}

/** Turns a setting's text into its value, or throws a `SettingError`. */
export type Parser<T> = (text: string, name: string) => T;

export interface Setting<T> {
  name: string;
  description: string;
  parse: Parser<T>;
  /** The text that is parsed when it is unset. */
  fallback?: string;
}

export function setting<T>(name: string, description: string, parse: Parser<T>): Setting<T | undefined>;
export function setting<T>(name: string, description: string, parse: Parser<T>, fallback: string): Setting<T>;
export function setting<T>(
  name: string,
  description: string,
  parse: Parser<T>,
  fallback?: string,
): Setting<T> {
  return { name, description, parse, fallback };
}

export function refuse(name: string, rule: string, got?: string): never {
  throw new SettingError(`${name} must be ${rule}.${got === undefined ? '' : ` Got ${got}.`}`);
}

export const text: Parser<string> = (value) => value;

export const wholeNumber =
  (min: number, max: number, unit = ''): Parser<number> =>
  (value, name) => {
    if (!/^-?\d+$/.test(value)) refuse(name, `a whole number${unit && ` of ${unit}`}`, JSON.stringify(value));
    if (Number(value) < min) refuse(name, `at least ${min} ${unit}`.trim(), value);
    if (Number(value) > max) refuse(name, `at most ${max} ${unit}`.trim(), value);
    return Number(value);
  };

const HUNDRED_YEARS_MS = 3_155_760_000_000;
export const milliseconds = (min: number): Parser<number> =>
  wholeNumber(min, HUNDRED_YEARS_MS, 'milliseconds');

export const oneOf =
  <const T extends string>(...choices: T[]): Parser<T> =>
  (value, name) =>
    choices.find((choice) => choice === value) ??
    refuse(name, `one of ${choices.join(', ')}`, JSON.stringify(value));

export const flag: Parser<boolean> = (value, name) =>
  ['on', 'true', '1'].includes(oneOf('on', 'off', 'true', 'false', '1', '0')(value, name));

/** The bytes of a file that only its owner can read. */
export const privateFile: Parser<Buffer> = (path, name) => {
  if (!isAbsolute(path)) refuse(name, 'an absolute path', JSON.stringify(path));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(name, 'the path of a file', JSON.stringify(path));
  if (process.platform !== 'win32' && stats.mode & 0o077) {
    refuse(name, 'a file that only its owner can read (chmod 600)', JSON.stringify(path));
  }
  return readFileSync(path);
};

const KEY_BYTES = 32;

export const base64Key: Parser<Buffer> = (value, name) => {
  const key = Buffer.from(value, 'base64');
  return key.length === KEY_BYTES
    ? key
    : refuse(name, '32 bytes in base64, as `openssl rand -base64 32` prints');
};

export const keyFile: Parser<Buffer> = (path, name) => {
  const key = privateFile(path, name);
  return key.length === KEY_BYTES ? key : refuse(name, 'a file of 32 raw bytes', `${key.length} bytes`);
};
