import type { Lifecycle } from '../services.ts';

export const scrubHandlers = {};

export const scrubLifecycle: Lifecycle = {};
