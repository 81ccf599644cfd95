import type { Lifecycle } from '../services.ts';

export const monitoringHandlers = {};

export const monitoringLifecycle: Lifecycle = {};
