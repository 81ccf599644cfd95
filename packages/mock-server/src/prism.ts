import { fileURLToPath } from 'node:url';
import type { getHttpOperationsFromSpec as readOperations } from '@stoplight/prism-http';

// It resolves alike from src/ and from dist/.
export const CONTRACT: string = fileURLToPath(new URL('../generated/openapi.json', import.meta.url));

export interface Prism {
  apiUrl: string;
  stop(): Promise<void>;
}

type Operation = Awaited<ReturnType<typeof readOperations>>[number];

/** Prism takes every part of a form as a string, and so would refuse a valid part that is JSON. */
function takeJsonPartsAsText(operation: Operation): void {
  const form = operation.request?.body?.contents?.find(
    ({ mediaType }) => mediaType === 'multipart/form-data',
  );
  const parts = form?.schema?.properties ?? {};
  for (const [name, part] of Object.entries(parts))
    if (typeof part === 'object' && part.type === 'object') parts[name] = { type: 'string' };
}

/** Prism on the contract: a mock, or with `upstream` a proxy that checks what passes through it. */
export async function startPrism(port: number, upstream?: string): Promise<Prism> {
  // Loaded here, so that those who only want the test server don't wait for it.
  const { createLogger } = await import('@stoplight/prism-core');
  const { getHttpOperationsFromSpec } = await import('@stoplight/prism-http');
  const { createServer } = await import('@stoplight/prism-http-server');
  const operations = await getHttpOperationsFromSpec(CONTRACT);
  operations.forEach(takeJsonPartsAsText);
  const server = createServer(operations, {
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
