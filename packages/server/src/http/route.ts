import type { Operations } from '../generated/operations.ts';

export interface ParameterSchema {
  type: 'object';
  additionalProperties: false;
  required: string[];
  properties: Record<string, { type?: string; $ref?: string; [keyword: string]: unknown }>;
}

/** What the server takes from the contract for one operation. */
export interface Route {
  id: keyof Operations;
  method: string;
  path: string;
  role: 'public' | 'member' | 'admin' | 'owner';
  status: number;
  params: ParameterSchema;
  query: ParameterSchema;
  body?: { mediaType: string; schemaName?: string; required: boolean };
  maxBodyBytes?: number;
}
