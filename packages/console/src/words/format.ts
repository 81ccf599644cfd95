export const DAY_SECONDS = 86_400;

const UNITS: [name: string, seconds: number][] = [
  ['year', 365 * DAY_SECONDS],
  ['day', DAY_SECONDS],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
];

export const number = (value: number): string => value.toLocaleString('en');

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** In the largest unit that says it exactly. */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size && seconds % size === 0) ?? ['second', 1];
  return count(seconds / size, unit);
}

/** Roughly how long ago a time was, or how far off it is. */
export function distance(time: string): string {
  const seconds = Math.abs(Date.now() - Date.parse(time)) / 1000;
  if (seconds < 60) return 'under a minute';
  const [unit, size] = UNITS.slice(1).find(([, size]) => seconds >= size) ?? ['second', 1];
  return count(Math.round(seconds / size), unit);
}

const DATE_TIME = {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
} as const;
// Making a formatter takes far longer than using one.
const plainTime = new Intl.DateTimeFormat(undefined, DATE_TIME);
const zonedTime = new Intl.DateTimeFormat(undefined, { ...DATE_TIME, timeZoneName: 'short' });

export const dateTime = (time: string, timeZoneName?: 'short'): string =>
  (timeZoneName ? zonedTime : plainTime).format(new Date(time));

/** `memory_facts`, `run-outcome` or `policyId` as a label, for names that have no better one. */
export function labelOf(name: string): string {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])|[_:-]/g, ' ')
    .toLowerCase()
    .replace(/\bapi\b/, 'API');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Any stored value as text. */
export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? '');

/** `user:<id>` or `service:<id>`, and the server's own `system:<job>`. */
export function actorName(actor: string): string {
  const [, kind, id = actor] = actor.match(/^(user|service|system):(.*)$/s) ?? [];
  if (kind === 'system') return 'The server';
  const short = id.replace(/^[\da-f-]{28}([\da-f]{8})$/, '$1');
  return kind ? `${kind === 'user' ? 'Staff member' : 'Service'} ${short}` : actor;
}
