import { changeHandlers } from './change.ts';
import { readHandlers } from './read.ts';
import { retrieveHandlers } from './retrieve.ts';
import { writeHandlers } from './write.ts';

export const memoryHandlers = { ...writeHandlers, ...changeHandlers, ...readHandlers, ...retrieveHandlers };
