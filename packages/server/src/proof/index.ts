import type { Lifecycle } from '../services.ts';

export const proofHandlers = {};

export const proofLifecycle: Lifecycle = {};
