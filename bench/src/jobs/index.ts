import type { Job } from '../measure.ts';
import { factsAlone, messagesAlone, smallPeople } from './against-peers.ts';
import { againstSql } from './against-sql.ts';
import { largerPerson, moreRows } from './scaling.ts';

export const JOBS: Record<string, Job> = {
  'more-rows': moreRows,
  'plain-sql': againstSql,
  messages: messagesAlone,
  facts: factsAlone,
  'small-people': smallPeople,
  'larger-person': largerPerson,
};
