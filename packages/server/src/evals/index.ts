import type { Lifecycle } from '../services.ts';

export const evalHandlers = {};

export const evalLifecycle: Lifecycle = {};
