import { expect, test } from 'vitest';
import { graceOf } from './grace.ts';

const policy = (domain, graceSeconds, policyId = domain, policyVersion = '1.0.0') => ({
  domain,
  graceSeconds,
  policyId,
  policyVersion,
});
const by = (policyId, graceSeconds, more) => ({ policyId, policyVersion: '1.0.0', graceSeconds, ...more });
const limited = { limitApplied: true };

test.for([
  ['nothing covers it', 'tool', [policy('flow', 1)], undefined],
  ['its own policy beats *', 'tool', [policy('*', 1), policy('tool', 5)], by('tool', 5)],
  ['its own -1 beats *', 'tool', [policy('*', 1), policy('tool', -1)], by('tool', -1)],
  ['its own policy beats a * of -1', 'tool', [policy('*', -1), policy('tool', 0)], by('tool', 0)],
  ['* covers it', 'tool', [policy('*', 500)], by('*', 500)],
  ['* does not reach facts', 'memory', [policy('*', 0)], undefined],
  ['* does not reach conversations', 'conversation', [policy('*', 0)], undefined],
  ['a policy names facts', 'memory', [policy('memory', 3)], by('memory', 3)],
  ['only the limit covers it', 'run', [], { graceSeconds: 100, ...limited }],
  ['its policy is at the limit', 'run', [policy('run', 100)], by('run', 100)],
  ['its policy is over the limit', 'run', [policy('run', 101)], by('run', 100, limited)],
  ['its policy is for good, under a limit', 'run', [policy('run', -1)], by('run', 100, limited)],
  ['* is for good, under a limit', 'run', [policy('*', -1)], by('*', 100, limited)],
  ['two policies have one version', 'tool', [policy('tool', 1, 'b'), policy('tool', 2, 'a')], by('a', 2)],
])('the grace when %s', ([, domain, policies, grace]) => {
  expect(graceOf(domain, policies, { run: 100 })).toEqual(grace);
});
