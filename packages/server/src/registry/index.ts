import type { Lifecycle } from '../services.ts';

export const registryHandlers = {};

export const registryLifecycle: Lifecycle = {};
