import type { Lifecycle } from '../services.ts';

export const ledgerHandlers = {};

export const ledgerLifecycle: Lifecycle = {};
