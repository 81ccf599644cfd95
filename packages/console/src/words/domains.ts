import type { RetentionDomain } from '@kindgi/sdk';
import { duration } from './format.ts';

/** Each domain's name, and what a sweep purges in it. */
export const DOMAINS: Record<RetentionDomain, [name: string, purges: string]> = {
  '*': [
    'All deleted records',
    'Every kind without a policy of its own, apart from memory facts and conversations.',
  ],
  conversation: ['Deleted conversations', 'Conversations that were deleted, with their messages.'],
  memory: ['Ended memory facts', 'Deleted and expired facts, in every version. Never one under legal hold.'],
  run: ['Deleted runs', 'Finished runs, counted from when they finished.'],
  artifact: ['Deleted artifacts', 'Stored files that were deleted.'],
  judgment: ['Removed judgments', 'Ratings that were removed, and closed items of the rating queue.'],
  judge_class: ['Retired judge classes', 'Kinds of rater that are no longer used.'],
  agent: ['Deleted agents', 'Versions of agents that were deleted.'],
  flow: ['Deleted flows', 'Versions of flows that were deleted.'],
  tool: ['Deleted tools', 'Versions of tools that were deleted.'],
  eval_suite: ['Deleted eval suites', 'Versions of test sets that were deleted.'],
  guardrail: ['Deleted guardrails', 'Guardrails that were deleted.'],
  mcp_endpoint: ['Removed MCP servers', 'Tool servers that were removed.'],
  provider: ['Removed model providers', 'Model providers that were removed.'],
  env: ['Deleted environment values', 'Settings for tools that were deleted.'],
  secret: ['Deleted secrets', 'Secrets that were revoked.'],
  org: ['Deleted orgs', 'Deleted orgs, once their values, secrets and MCP servers are purged.'],
  policy: ['Retired policy versions', 'Versions of policies that were retired.'],
  api_key: ['Revoked API keys', 'Keys that were revoked or have expired.'],
  service_account: ['Removed service accounts', 'Service accounts that were removed.'],
};

export const FOREVER = -1;

export const domainName = (domain: RetentionDomain): string => DOMAINS[domain]?.[0] ?? domain;

export const coveredByCatchAll = (domain: RetentionDomain): boolean =>
  !['*', 'memory', 'conversation'].includes(domain);

export function graceName(seconds: number): string {
  if (seconds === FOREVER) return 'Keep forever';
  return seconds === 0 ? 'Purge right away' : duration(seconds);
}

/** What a policy says, such as "Deleted records are purged for good after 30 days." */
export function policySentence(domain: RetentionDomain, seconds: number): string {
  const subject = { '*': 'Deleted records', run: 'Finished runs' }[domain as string] ?? domainName(domain);
  if (seconds === FOREVER) return `${subject} are kept forever.`;
  return `${subject} are purged for good ${seconds === 0 ? 'right away' : `after ${duration(seconds)}`}.`;
}
