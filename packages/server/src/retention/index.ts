import type { Lifecycle } from '../services.ts';

export const retentionHandlers = {};

export const retentionLifecycle: Lifecycle = {};
