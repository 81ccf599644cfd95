import type { Lifecycle } from '../services.ts';

export const policyHandlers = {};

export const policyLifecycle: Lifecycle = {};
