import { tenantHandlers } from './tenants.ts';
import { tokenHandlers } from './tokens.ts';

export const accessHandlers = { ...tenantHandlers, ...tokenHandlers };
