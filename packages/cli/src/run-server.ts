import type { RunningServer } from '@kindgi/server';

export interface Launch {
  /** Settings from flags, which win over the environment and `kindgi.env`. */
  overrides: Record<string, string | undefined>;
  beforeReady?(server: RunningServer): Promise<void>;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const REPEAT_IGNORED_MS = 1000;
const PARENT_CHECK_MS = 200;

/** npm passes SIGTERM to the shell between it and us, and dash dies without passing it on. */
function whenOrphaned(stop: () => void): void {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
}

/** Resolves on the first signal. One that comes a second later or more ends the process at once. */
function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    const onSignal = (): void => {
      resolve();
      // Under npm, one Ctrl-C arrives twice: from the terminal, and passed on by npm.
      setTimeout(() => {
        for (const signal of SIGNALS) process.off(signal, onSignal);
      }, REPEAT_IGNORED_MS).unref();
    };
    for (const signal of SIGNALS) process.on(signal, onSignal);
    if (process.env.npm_lifecycle_event === 'start') whenOrphaned(resolve);
  });
}

function explain(error: unknown): string {
  const { code, address, port, message } = error as NodeJS.ErrnoException & Record<string, unknown>;
  if (code === 'EADDRINUSE')
    return `Port ${port} on ${address} is in use. Stop what listens there, or choose another with --port or KINDGI_API_PORT.`;
  return message ?? String(error);
}

/** Runs the server until a signal stops it. */
export async function runServer({ overrides, beforeReady }: Launch): Promise<void> {
  // Listening comes first, so that a Ctrl-C during the first start leaves a whole database.
  const stopping = stopRequested();
  const { readEnvironment, readSettings, SettingError, startServer, unknownSettings } = await import(
    '@kindgi/server'
  );
  let server: RunningServer | undefined;
  try {
    const environment = { ...readEnvironment(), ...overrides };
    for (const name of unknownSettings(environment))
      console.error(`kindgi-runtime: warning: ${name} is not a setting, and has no effect.`);
    server = await startServer(readSettings(environment));
    await beforeReady?.(server);
    console.log(
      [...server.banner.map((line) => `  ${line}`), `Kindgi is ready at ${server.apiUrl}`].join('\n'),
    );
    await stopping;
  } catch (error) {
    const refused = error instanceof SettingError;
    console.error(`kindgi-runtime: ${refused ? error.message : `fatal: Error: ${explain(error)}`}`);
    process.exitCode = refused ? 2 : 1;
  } finally {
    await server?.stop();
  }
}
