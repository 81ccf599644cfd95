import { type AccessExport, readAccessExport } from '../access-export.ts';
import type { CallOptions, PagePromise } from '../core/call.ts';
import type { Resources } from '../generated/resources.ts';
import type { ErasureSelector, FactPage, FactScope, Query } from '../generated/types.ts';
import { type Erasures, extendErasures } from './erasures.ts';

type Generated = Resources['memory'];

export interface FactQuery extends Omit<Query<'memory.listFacts'>, 'scope'> {
  /** Fields that the fact's scope must all have, as an object or as its JSON. They go into the URL. */
  scope?: FactScope | string;
}

export interface Facts extends Omit<Generated['facts'], 'list'> {
  /** List live facts, newest first. `memory.search` keeps a person's id out of the URL. */
  list(query?: FactQuery, options?: CallOptions): PagePromise<FactPage>;
}

export interface Memory extends Omit<Generated, 'erasures' | 'facts'> {
  facts: Facts;
  erasures: Erasures;
  /** The records of `export`, one at a time. Throws if the export is cut off. Takes an admin key. */
  exportRecords(selector: ErasureSelector, options?: CallOptions): AccessExport;
}

// JSON would drop `participantId: undefined`, and the list would be everyone's. The server refuses a null.
const scopeAsJson = (scope?: FactScope): string | undefined =>
  scope === undefined ? undefined : JSON.stringify(scope, (_, value) => value ?? null);

export const extendMemory = (memory: Generated): Memory => ({
  ...memory,
  facts: {
    ...memory.facts,
    list: ({ scope, ...query } = {}, options) =>
      memory.facts.list({ ...query, scope: typeof scope === 'string' ? scope : scopeAsJson(scope) }, options),
  },
  erasures: extendErasures(memory.erasures),
  async *exportRecords(selector, options) {
    return yield* readAccessExport(await memory.export(selector, options));
  },
});
