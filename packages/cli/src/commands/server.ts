import type { RunningServer } from '@kindgi/server';
import { clientFor } from '../core/client.ts';
import { command, type Definition } from '../core/command.ts';
import { RC_FILE } from '../core/connection.ts';
import { replaceFile } from '../core/files.ts';
import { toggle, wholeNumber } from '../core/flags.ts';
import { toJson } from '../core/output.ts';
import { runServer } from '../run-server.ts';
import { addSample } from '../sample/index.ts';

const flags = { port: wholeNumber('--port <port>', 'the port to listen on; 0 takes a free one', 65_535) };

const portSetting = (port?: number): Record<string, string> =>
  port === undefined ? {} : { KINDGI_API_PORT: String(port) };

async function announce(server: RunningServer, withSample?: boolean): Promise<void> {
  const { apiUrl, adminToken: token, banner } = server;
  if (!token) throw new Error("This database's first admin token is not known here. Set KINDGI_API_TOKEN.");
  replaceFile(RC_FILE, toJson({ apiUrl, token }, 2), 0o600);
  banner.push(`Clients: find this server through ${RC_FILE}`);
  if (withSample) banner.push(...(await addSample(server, clientFor({ apiUrl, token }))));
}

export const serve: Definition = command(
  'serve',
  'run the server, set up by KINDGI_* variables and kindgi.env',
  {
    flags,
    run: ({ flags }) => runServer({ overrides: portSetting(flags.port) }),
  },
);

export const dev: Definition = command(
  'dev',
  `run the server, and write ${RC_FILE} so that clients find it`,
  {
    flags: { ...flags, sample: toggle('--sample', 'fill an empty data folder with made-up people to erase') },
    run: ({ flags }) =>
      runServer({
        overrides: { ...portSetting(flags.port), KINDGI_DEV: 'true' },
        beforeReady: (server) => announce(server, flags.sample),
      }),
  },
);
