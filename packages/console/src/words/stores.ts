import { labelOf } from './format.ts';

/** An erasure's counts and an export's stores in plain words, in the order in which they are shown. */
export const STORE_NAMES: Record<string, string> = {
  memory_facts: 'Remembered facts',
  agent_conversations: 'Conversations',
  conversation_recall: 'Messages',
  conversation_messages: 'Messages',
  kernel_runs: 'Agent runs',
  memory_fact_revisions: 'Versions of facts',
  memory_embeddings: 'Search data for facts',
  memory_fact_sources: 'Links from facts to their sources',
  memory_log_entries: 'History of changes to facts',
  kernel_run_contents: 'Inputs and answers of runs',
  kernel_journal_entries: 'Steps recorded in runs',
  kernel_journal_payloads: 'Steps recorded in runs',
  agent_run_snapshots: 'Saved states of runs',
  kernel_waitpoints: 'Notes kept by paused runs',
  provenance_records: 'Records of where answers came from',
  artifacts: 'Files',
  artifact_chunks: 'Parts of files',
  hitl_approvals: 'Text in approvals',
  judgments: 'Reasons given in ratings',
  judged_runs: 'Copies of rated runs',
  judging_queue: 'Runs queued for rating',
  eval_cases: 'Copies in test sets',
  eval_case_reasons: 'Reasons copied to test sets',
  eval_results: 'Text in test results',
  observations: 'Details in monitoring',
  cost_records: 'Error messages of model calls',
  webhook_deliveries: 'Error messages of webhooks',
  audit_events: 'Text in the audit trail',
};

export const storeName = (store: string): string => STORE_NAMES[store] ?? labelOf(store);

const ORDER = Object.keys(STORE_NAMES);
const place = (store: string): number => (ORDER.includes(store) ? ORDER.indexOf(store) : ORDER.length);

export const inStoreOrder = (a: string, b: string): number => place(a) - place(b);

export type Counts = Record<string, number>;

/** The stores that lose something. The other counts tell of what was held, cancelled or sent to review. */
export const clearedIn = (counts: Counts): [store: string, count: number][] =>
  Object.entries(counts)
    .filter(([name, count]) => count > 0 && !/_(held|review|cancelled)$/.test(name))
    .sort(([a], [b]) => inStoreOrder(a, b));
