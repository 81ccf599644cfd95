import { decideHandlers } from './decide.ts';
import { readHandlers } from './read.ts';

export const approvalHandlers = { ...readHandlers, ...decideHandlers };
