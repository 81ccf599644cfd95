import { Command, InvalidArgumentError } from 'commander';
import { startMock } from './mock.ts';

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

const command: Command = new Command('kindgi-mock')
  .description("Serve the contract's examples on 127.0.0.1, and print the URL. Any bearer token will do.")
  .option('-p, --port <port>', 'the port to listen on; 0 takes a free one', parsePort, 4010)
  .parse();

const { apiUrl } = await startMock(command.opts()).catch(({ message }) => command.error(`error: ${message}`));
console.log(apiUrl);
