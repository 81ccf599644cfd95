import type { Store } from '../data-map/store.ts';

export const evalStores: Store[] = [
  {
    table: 'eval_sets',
    description: 'Versions of test sets.',
    kept: [
      'tenant_id',
      'id',
      'suite_id',
      'version',
      'case_count',
      'truncated',
      'created_at',
      'unregistered_at',
    ],
    domain: 'eval_suite',
  },
  {
    table: 'eval_cases',
    description:
      "A test set's copies of judged runs. An erased case stays as its id, and reads `erased: true`.",
    words: ['input', 'output', 'items'],
    kept: ['tenant_id', 'set_id', 'run_id', 'subject', 'baseline'],
    ties: [{ by: 'run', column: 'run_id' }],
    erasure: 'blank',
    domain: 'eval_suite',
  },
  {
    table: 'eval_case_reasons',
    description:
      "A test set's copies of judgments' reasons. One goes with its run, or with the participant who gave it.",
    words: ['reason'],
    identity: ['participant_id'],
    kept: ['tenant_id', 'set_id', 'run_id', 'judgment_id', 'item_key', 'verdict', 'judged_at'],
    ties: [
      { by: 'run', column: 'run_id' },
      { by: 'participant', column: 'participant_id', since: 'judged_at' },
    ],
    erasure: 'delete',
    domain: 'eval_suite',
  },
  {
    table: 'eval_runs',
    description: 'Comparisons. Their summaries are worked out when they are read.',
    kept: ['tenant_id', 'id', 'set_id', 'candidate', 'status', 'started_at', 'completed_at'],
    domain: 'eval_suite',
  },
  {
    table: 'eval_results',
    description: "A comparison's result for each case. It loses its text with the case.",
    words: ['output', 'note', 'error'],
    kept: ['tenant_id', 'eval_run_id', 'run_id', 'score'],
    ties: [{ by: 'run', column: 'run_id' }],
    erasure: 'blank',
    domain: 'eval_suite',
  },
  {
    table: 'improvement_proposals',
    description:
      'Drafted prompts and hypotheses. They come from a whole test set and no one run, so no erasure reaches them. They are kept because none is stored that quotes eight words in a row of a case.',
    kept: ['tenant_id', 'set_id', 'id', 'draft', 'hypothesis', 'quotes_cut', 'created_by', 'created_at'],
    domain: 'eval_suite',
  },
];
