import { type AccessExport, readAccessExport } from '../access-export.ts';
import type { CallOptions } from '../core/call.ts';
import type { Resources } from '../generated/resources.ts';
import type { ErasureSelector } from '../generated/types.ts';
import { type Erasures, extendErasures } from './erasures.ts';

type Generated = Resources['memory'];

export interface Memory extends Omit<Generated, 'erasures'> {
  erasures: Erasures;
  /** The records of `export`, one at a time. Throws if the export is cut off. Takes an admin key. */
  exportRecords(selector: ErasureSelector, options?: CallOptions): AccessExport;
}

export const extendMemory = (memory: Generated): Memory => ({
  ...memory,
  erasures: extendErasures(memory.erasures),
  async *exportRecords(selector, options) {
    return yield* readAccessExport(await memory.export(selector, options));
  },
});
