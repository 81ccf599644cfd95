import type { Lifecycle } from '../services.ts';
import { authzHandlers } from './authz.ts';
import { reportHandlers } from './report.ts';

export const auditHandlers = { ...reportHandlers, ...authzHandlers };

export const auditLifecycle: Lifecycle = {};
