import type { Job } from '../measure.ts';
import { factsAlone, messagesAlone, smallPeople } from './against-peers.ts';
import { againstSql } from './against-sql.ts';
import { cliStart, readErasure, typescriptCall } from './calls.ts';
import { features } from './features.ts';
import { leftovers } from './leftovers.ts';
import { javaCalls, pythonCalls } from './other-clients.ts';
import { largerPerson, moreRows } from './scaling.ts';
import { neighbours, sweep } from './sweep.ts';
import { recordTurns } from './turns.ts';

export const JOBS: Record<string, Job> = {
  'more-rows': moreRows,
  'plain-sql': againstSql,
  messages: messagesAlone,
  facts: factsAlone,
  'small-people': smallPeople,
  turns: recordTurns,
  neighbours,
  sweep,
  'read-erasure': readErasure,
  typescript: typescriptCall,
  python: pythonCalls,
  java: javaCalls,
  cli: cliStart,
  leftovers,
  'larger-person': largerPerson,
  // Last, since it begins a table of its own.
  features,
};
