import { fileURLToPath } from 'node:url';

// It resolves alike from src/ and from dist/.
export const CONTRACT: string = fileURLToPath(new URL('../generated/openapi.json', import.meta.url));

export interface Prism {
  apiUrl: string;
  stop(): Promise<void>;
}

/** Prism on the contract: a mock, or with `upstream` a proxy that checks what passes through it. */
export async function startPrism(port: number, upstream?: string): Promise<Prism> {
  // Loaded here, so that those who only want the test server don't wait for it.
  const { createLogger } = await import('@stoplight/prism-core');
  const { getHttpOperationsFromSpec } = await import('@stoplight/prism-http');
  const { createServer } = await import('@stoplight/prism-http-server');
  const server = createServer(await getHttpOperationsFromSpec(CONTRACT), {
    cors: true,
    components: { logger: createLogger('prism', { level: 'silent' }) },
    config: {
      checkSecurity: true,
      validateRequest: true,
      validateResponse: true,
      errors: true,
      mock: { dynamic: false },
      upstreamProxy: undefined,
      ...(upstream ? { isProxy: true, upstream: new URL(upstream) } : { isProxy: false }),
    },
  });
  const apiUrl = await server.listen(port, '127.0.0.1').catch((reason) => {
    throw new Error(`The mock can't listen on port ${port}: ${reason}`);
  });
  return { apiUrl, stop: server.close };
}
