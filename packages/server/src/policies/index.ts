import { readHandlers } from './read.ts';
import { writeHandlers } from './write.ts';

export const policyHandlers = { ...readHandlers, ...writeHandlers };
