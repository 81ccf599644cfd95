import type { Lifecycle } from '../services.ts';

export const signingHandlers = {};

export const signingLifecycle: Lifecycle = {};
