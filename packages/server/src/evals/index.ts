import { buildHandlers } from './build.ts';
import { comparisonHandlers } from './comparisons.ts';
import { proposalHandlers } from './proposals.ts';
import { resultHandlers } from './results.ts';
import { setHandlers } from './sets.ts';

export const evalHandlers = {
  ...buildHandlers,
  ...setHandlers,
  ...comparisonHandlers,
  ...resultHandlers,
  ...proposalHandlers,
};
