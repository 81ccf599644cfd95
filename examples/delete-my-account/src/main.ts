// Runs the app on a throwaway server, signed in as a made-up user.
import type { AddressInfo } from 'node:net';
import { startTestServer } from '@kindgi/mock-server';
import { createApp } from './app.ts';

const { client } = await startTestServer();
await client.memory.facts.write({ type: 'note', scope: { participantId: 'ana' }, content: 'Prefers tea' });

const app = createApp(client, () => 'ana').listen(0, '127.0.0.1', () =>
  console.log(`Open http://127.0.0.1:${(app.address() as AddressInfo).port}`),
);
