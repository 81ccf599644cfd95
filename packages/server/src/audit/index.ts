import { authzHandlers } from './authz.ts';
import { reportHandlers } from './report.ts';

export const auditHandlers = { ...reportHandlers, ...authzHandlers };
