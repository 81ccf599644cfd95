import { classHandlers } from './classes.ts';
import { judgeHandlers } from './judge.ts';
import { judgmentHandlers } from './judgments.ts';
import { queueHandlers } from './queue.ts';
import { ruleHandlers } from './rules.ts';

export const judgingHandlers = {
  ...judgeHandlers,
  ...judgmentHandlers,
  ...classHandlers,
  ...ruleHandlers,
  ...queueHandlers,
};
