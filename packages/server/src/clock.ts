export interface Clock {
  now(): Date;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const systemClock: Clock = { now: () => new Date() };

export const after = (time: Date | string, ms: number): Date => new Date(new Date(time).getTime() + ms);

export const toDate = (time: string | undefined): Date | undefined =>
  time === undefined ? undefined : new Date(time);
