import type { Lifecycle } from '../services.ts';

export const artifactHandlers = {};

export const artifactLifecycle: Lifecycle = {};
