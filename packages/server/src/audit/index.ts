import type { Lifecycle } from '../services.ts';
import { reportHandlers } from './report.ts';

export const auditHandlers = { ...reportHandlers };

export const auditLifecycle: Lifecycle = {};
