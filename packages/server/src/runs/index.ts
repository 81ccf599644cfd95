import { SECOND } from '../clock.ts';
import type { Lifecycle } from '../services.ts';
import { beginHandlers } from './begin.ts';
import { finishHandlers } from './finish.ts';
import { journalHandlers } from './journal.ts';
import { failLapsedRuns } from './leases.ts';
import { readHandlers } from './read.ts';
import { recordHandlers } from './records.ts';
import { waitHandlers } from './wait.ts';

export const runHandlers = {
  ...beginHandlers,
  ...recordHandlers,
  ...waitHandlers,
  ...finishHandlers,
  ...readHandlers,
  ...journalHandlers,
};

export const runLifecycle: Lifecycle = {
  jobs: (services) => [{ name: 'runs', everyMs: SECOND, run: () => failLapsedRuns(services) }],
};
