import { startCaseServer } from './server.ts';

const server = await startCaseServer();
console.log(server.url);
// Standard input closes when the test process ends, however it ends, so no server is left behind.
process.stdin.on('end', server.stop).resume();
