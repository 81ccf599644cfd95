import type { Lifecycle } from '../services.ts';

export const webhookHandlers = {};

export const webhookLifecycle: Lifecycle = {};
