import type { RetentionDomain } from '@kindgi/sdk/types';
import { HOUR, MINUTE, SECOND } from '../clock.ts';
import type { Handlers } from '../http/handler.ts';
import type { Lifecycle } from '../services.ts';
import type { Settings } from '../settings/index.ts';
import { CLEAN_UP_BANNER, cleanUpJobs } from './clean-up.ts';
import { sweepOnRequest } from './request.ts';
import { roundsJob } from './rounds.ts';
import { listScheduled } from './scheduled.ts';

export const retentionHandlers = {
  'retention.scheduled': listScheduled,
  'retention.sweep': (call) => sweepOnRequest(call, call.body),
  'retention.sweepDomain': (call) =>
    sweepOnRequest(call, { ...call.body, domain: call.params.domain as RetentionDomain }),
} satisfies Partial<Handlers>;

function inWords(ms: number): string {
  if (ms % HOUR === 0) return `${ms / HOUR} h`;
  return ms % MINUTE === 0 ? `${ms / MINUTE} min` : `${ms / SECOND} s`;
}

function describeSchedule({ sweepIntervalMs, runRetentionMaxDays: days }: Settings): string {
  const limit = days ? `; the limit for runs: ${days} ${days === 1 ? 'day' : 'days'}` : '';
  if (!sweepIntervalMs)
    return `manual (POST /v1/retention/sweep; KINDGI_RETENTION_SWEEP_INTERVAL_MS purges on its own)${limit}`;
  return `${limit ? '' : 'purges deleted rows past their grace '}every ${inWords(sweepIntervalMs)}${limit}`;
}

export const retentionLifecycle: Lifecycle = {
  jobs(services) {
    const { sweepIntervalMs } = services.settings;
    return [...cleanUpJobs(services), ...(sweepIntervalMs ? [roundsJob(services, sweepIntervalMs)] : [])];
  },
  banner: ({ settings }) => [`Retention: ${describeSchedule(settings)}`, CLEAN_UP_BANNER],
};
