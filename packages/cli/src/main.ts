import { Command } from 'commander';
import { serverCommands } from './commands/server.ts';

const program = new Command('kindgi');
serverCommands(program);
void program.parseAsync();
