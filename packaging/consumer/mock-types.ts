// Compiled, never run. The mock has its own copy of the SDK, whose client an app must be able to take as its own.
import { startTestServer } from '@kindgi/mock-server';
import type { KindgiClient } from '@kindgi/sdk';

const { client } = await startTestServer();
client satisfies KindgiClient;
// @ts-expect-error A misspelt selector.
await client.memory.erasures.create({ factID: 'f' });
