import type { Lifecycle } from '../services.ts';

export const complianceHandlers = {};

export const complianceLifecycle: Lifecycle = {};
