import { UsageError } from '../core/failure.ts';

export const FOREVER = -1;

// There is no `m`: six months read as six minutes would purge what was meant to be kept.
const UNITS = new Map([
  ['y', 365 * 86_400],
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
]);

export const GRACE_FORMS = 'a whole number with y, d, h, min or s, as in 30d; 0; or forever';

export function parseGrace(value: string, name: string): number {
  if (value === 'forever') return FOREVER;
  if (value === '0') return 0;
  const [, count, unit = ''] = /^(\d{1,11}) ?([a-z]+)$/.exec(value) ?? [];
  const seconds = UNITS.get(unit);
  if (!seconds) throw new UsageError(`${name} must be ${GRACE_FORMS}. Got ${JSON.stringify(value)}.`);
  return Number(count) * seconds;
}

export function formatGrace(seconds: number): string {
  if (seconds === FOREVER) return 'forever';
  const unit = [...UNITS].find(([, size]) => seconds >= size && seconds % size === 0);
  return unit ? `${seconds / unit[1]}${unit[0]}` : String(seconds);
}
