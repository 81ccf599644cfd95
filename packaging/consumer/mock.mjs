import { createRequire } from 'node:module';
import { startTestServer } from '@kindgi/mock-server';

const { client, stop } = await startTestServer();
const { id } = await client.memory.erasures.create({ subject: { kind: 'participant', id: 'ana' } });
const { status } = await client.memory.erasures.wait(id);
await stop();

const required = createRequire(import.meta.url)('@kindgi/mock-server');
console.log(JSON.stringify({ status, sameUnderRequire: required.startTestServer === startTestServer }));
