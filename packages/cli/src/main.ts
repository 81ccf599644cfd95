import { KindgiApiError } from '@kindgi/sdk';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { commands } from './commands/index.ts';
import { globalFlags } from './core/command.ts';
import { Failure, UsageError } from './core/failure.ts';
import { tell } from './core/output.ts';

function tagOf(error: unknown): string {
  if (error instanceof UsageError) return 'usage';
  if (error instanceof Failure) return error.tag;
  if (!(error instanceof KindgiApiError)) return 'unexpected';
  const { code, serverCode } = error.error;
  return (['conflict', 'server'].includes(code) && serverCode) || code;
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its help or its complaint.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  tell(`Error [${tagOf(error)}]: ${(error as Error).message}`);
  // Only a conflict's details, such as the facts under a hold, say more than its message.
  if (error instanceof KindgiApiError && error.error.code === 'conflict' && error.details)
    tell(`Details: ${JSON.stringify(error.details)}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early. A full disk must not look like success.
  if (error.code !== 'EPIPE') report(new Failure('file', `Can't write the output: ${error.message}`));
});

const program = new Command('kindgi')
  .description('Run a Kindgi server, record what agents do in it, and erase a person from it.')
  .exitOverride()
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (line, write) => write(line.replace(/^error:/, 'Error [usage]:')) });
// After a command's name, `--version` is that command's own flag.
if (process.argv.slice(2).every((word) => word.startsWith('-')))
  program.version(version, '--version', 'print the version');
for (const { option } of Object.values(globalFlags)) program.addOption(option);
for (const add of commands) add(program);
program.parseAsync().catch(report);
