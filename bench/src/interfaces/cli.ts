import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../../scripts/paths.ts';
import {
  amountInText,
  type ByOperation,
  environmentOf,
  everyOperation,
  type Open,
  sample,
} from './interface.ts';

const flags = (values: Record<string, unknown>): string[] =>
  Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : `--${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );

/** From the start of the process to its end. Exports are saved to a file. */
export const openCli: Open = async (stand, folder) => {
  const out = join(folder, 'saved');
  const commands: ByOperation<string[]> = {
    retrieve: (body) => ['memory', 'search', ...flags({ ...body })],
    recall: ({ participantId: participant, ...body }) => [
      'conversations',
      'recall',
      ...flags({ participant, ...body }),
    ],
    preview: ({ subject }) => [
      'memory',
      'erasures',
      'create',
      '--dry-run',
      ...flags({ participant: subject?.id }),
    ],
    export: ({ subject }) => ['memory', 'export', ...flags({ participant: subject?.id, out })],
    evidence: ({ filter }) => ['compliance', 'evidence', 'export', ...flags({ ...filter, out })],
    scrub: () => ['memory', 'erasures', 'scrub'],
    replay: (_ledger, file) => ['memory', 'erasures', 'replay', file],
  };
  const options = { cwd: root, env: environmentOf(stand), maxBuffer: Infinity };
  return {
    features: everyOperation((operation, body, file) => {
      const args = commands[operation](body, file);
      return sample(
        () => promisify(execFile)(process.execPath, ['packages/cli/bin/kindgi.js', ...args], options),
        async ({ stdout }) =>
          amountInText(operation, args.includes(`--out=${out}`) ? await readFile(out, 'utf8') : stdout),
      );
    }),
  };
};
