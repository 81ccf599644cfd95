export type * from '../types.ts';
export * from './client.ts';
