import type { Lifecycle } from '../services.ts';

export const judgingHandlers = {};

export const judgingLifecycle: Lifecycle = {};
