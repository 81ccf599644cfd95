import type { Settings } from '@kindgi/server';
import { command, type Definition } from '../core/command.ts';
import { Failure, UsageError } from '../core/failure.ts';
import { outPath } from '../core/files.ts';
import { one, required } from '../core/flags.ts';

/** Works on the data folder that `kindgi serve` would use here. */
async function onDataFolder(job: 'backup' | 'restore', file: string): Promise<object> {
  const server = await import('@kindgi/server');
  try {
    const settings: Settings = server.readSettings(server.readEnvironment());
    return await server[job](settings, file);
  } catch (error) {
    const { message } = error as Error;
    throw error instanceof server.SettingError ? new UsageError(message) : new Failure(job, message);
  }
}

export const backup: Definition = command(
  'backup',
  'save the embedded database, its keys and its ledger; stop the server first',
  {
    flags: { out: required(one('--out <file>', 'the new .tar.gz to write', outPath)) },
    run: ({ flags }) => onDataFolder('backup', flags.out),
  },
);

export const restore: Definition = command(
  'restore <backup-file>',
  "replace the embedded database with a backup's; stop the server first",
  {
    async run({ progress }, file) {
      const result = await onDataFolder('restore', file);
      progress('The next start erases again whoever was erased since this backup.');
      return result;
    },
  },
);
