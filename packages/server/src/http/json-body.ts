import { ApiError, badInput } from './errors.ts';

export const MAX_BODY_BYTES = 10 * 1024 * 1024;
const MAX_DEPTH = 128;

const decoder = new TextDecoder('utf-8', { fatal: true });

export const bodyTooLarge = (maxBytes = MAX_BODY_BYTES): ApiError =>
  new ApiError('request-too-large', `The body is over ${maxBytes} bytes.`, { maxBytes });

/** `erasures[3].id`, from its steps. */
export const fieldPath = (steps: (string | number)[]): string =>
  steps.map((step, index) => (/^\d+$/.test(String(step)) ? `[${step}]` : index ? `.${step}` : step)).join('');

const isStorable = (text: string): boolean => !text.includes('\0') && text.isWellFormed();

/** Refuses what PostgreSQL would refuse, or would store as something else. */
export function checkStorable(value: unknown, steps: (string | number)[] = []): void {
  if (typeof value === 'string') {
    if (!isStorable(value))
      throw badInput(fieldPath(steps), 'must not hold a NUL or half of a surrogate pair');
  } else if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw badInput(fieldPath(steps), 'is too large a number');
  } else if (typeof value === 'object' && value !== null) {
    if (steps.length >= MAX_DEPTH) {
      throw new ApiError('bad-input', `The body is nested more than ${MAX_DEPTH} deep.`, {
        maxDepth: MAX_DEPTH,
      });
    }
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (typeof key === 'string' && !isStorable(key)) {
        throw badInput(fieldPath(steps), 'must not have a key that holds a NUL or half of a surrogate pair');
      }
      steps.push(key);
      checkStorable((value as Record<string | number, unknown>)[key], steps);
      steps.pop();
    }
  }
}

const HAS_LONG_INTEGER = /(?:^|[:,[])\s*-?\d{16}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** The same JSON, with each integer that would lose digits as a double turned into a string. */
const quoteLongIntegers = (json: string): string =>
  json.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,}$/.test(token) && String(Number(token)) !== token ? `"${token}"` : token,
  );

/** Where two values of one shape first differ. */
function firstDifference(a: unknown, b: unknown): string[] | undefined {
  if (typeof a !== 'object' || a === null) return a === b ? undefined : [];
  for (const [key, value] of Object.entries(a)) {
    const below = firstDifference(value, (b as Record<string, unknown>)[key]);
    if (below) return [key, ...below];
  }
  return undefined;
}

/** An integer is never rounded. A webhook's sender can't be asked to change, so there it is kept as text. */
export function parseJsonBody(bytes: Buffer, longIntegers: 'refuse' | 'as-text' = 'refuse'): unknown {
  let text: string;
  let body: unknown;
  try {
    text = decoder.decode(bytes);
    body = JSON.parse(text);
  } catch (error) {
    throw badInput('', `must be JSON in UTF-8 (${(error as Error).message})`);
  }
  checkStorable(body);
  if (!HAS_LONG_INTEGER.test(text)) return body;
  const exact: unknown = JSON.parse(quoteLongIntegers(text));
  const rounded = longIntegers === 'refuse' && firstDifference(body, exact);
  if (rounded)
    throw badInput(fieldPath(rounded), 'is an integer too long to keep exactly: send it as a string');
  return exact;
}
