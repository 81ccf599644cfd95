import type { Lifecycle } from '../services.ts';

export const auditHandlers = {};

export const auditLifecycle: Lifecycle = {};
