export type { Id } from './core/id.ts';
export type { components, operations, paths } from './generated/schema.ts';
export type * from './generated/types.ts';
