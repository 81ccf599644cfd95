import type { RunningServer } from '@kindgi/server';
import { type Command, Option } from 'commander';
import { replaceFile } from '../files.ts';
import { runServer } from '../run-server.ts';

const RC_FILE = '.kindgirc.json';

const portOption = (): Option => new Option('--port <port>', 'the port to listen on; 0 takes a free one');
const portSetting = (port?: string): Record<string, string> => (port ? { KINDGI_API_PORT: port } : {});

function announce({ apiUrl, adminToken: token, banner }: RunningServer): void {
  if (!token) throw new Error("This database's first admin token is not known here. Set KINDGI_API_TOKEN.");
  replaceFile(RC_FILE, `${JSON.stringify({ apiUrl, token }, null, 2)}\n`);
  banner.push(`Clients: find this server through ${RC_FILE}`);
}

export function serverCommands(program: Command): void {
  program
    .command('serve')
    .description('run the server, set up by KINDGI_* variables and kindgi.env')
    .addOption(portOption())
    .action(({ port }) => runServer({ overrides: portSetting(port) }));

  program
    .command('dev')
    .description(`run the server for development, and write ${RC_FILE} so that clients find it`)
    .addOption(portOption())
    .action(({ port }) =>
      runServer({ overrides: { ...portSetting(port), KINDGI_DEV: 'true' }, beforeReady: announce }),
    );
}
