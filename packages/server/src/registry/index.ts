import type { Lifecycle } from '../services.ts';
import { readHandlers } from './read.ts';
import { writeHandlers } from './write.ts';

export const registryHandlers = { ...readHandlers, ...writeHandlers };

export const registryLifecycle: Lifecycle = {};
