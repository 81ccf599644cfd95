import type { Store } from '../data-map/store.ts';
import { type Sql, sql } from '../db/sql.ts';

const SUBJECT = ['subject_kind', 'subject_id', 'subject_version'];

/** What becomes of a queue item whose run is erased or purged. One that had closed stays as it closed. */
export const closeAsErased = (now: Date): Record<string, Sql> => ({
  state: sql`case when state = 'open' then 'erased' else state end`,
  closed_at: sql`coalesce(closed_at, ${now})`,
});

export const judgingStores: Store[] = [
  {
    table: 'judgments',
    description:
      "Ratings of runs. The verdict, the item's key, who judged and when stay. A participant who judged loses their id and reason.",
    words: ['reason', 'item_pointer', 'item_value'],
    identity: ['participant_id'],
    kept: [
      'tenant_id',
      'id',
      'run_id',
      ...SUBJECT,
      'item_key',
      'item_rank',
      'verdict',
      'judge_class_id',
      'weight',
      'asserted_by',
      'by_participant',
      'created_at',
      'unregistered_at',
    ],
    ties: [
      { by: 'run', column: 'run_id', clears: ['reason', 'item_pointer', 'item_value'] },
      {
        by: 'participant',
        column: 'participant_id',
        since: 'created_at',
        clears: ['participant_id', 'reason'],
      },
    ],
    erasure: 'blank',
    domain: 'judgment',
  },
  {
    table: 'judged_runs',
    description: "The copy of a judged run's input and output. It is purged with the run's last judgment.",
    words: ['input', 'output'],
    kept: ['tenant_id', 'run_id', 'captured_at'],
    ties: [{ by: 'run', column: 'run_id' }],
    erasure: 'blank',
    domain: 'judgment',
  },
  {
    table: 'judging_queue',
    description:
      'Runs that wait to be judged. A waiting item closes as `erased`, and a dismissed one loses its reason.',
    words: ['reason'],
    kept: [
      'tenant_id',
      'run_id',
      ...SUBJECT,
      'rule_ids',
      'rule_versions',
      'class_ids',
      'state',
      'added_at',
      'closed_at',
      'closed_by',
    ],
    ties: [{ by: 'run', column: 'run_id' }],
    erasure: 'blank',
    marks: closeAsErased,
    unmarked: "state = 'open'",
    domain: 'judgment',
  },
  {
    table: 'judging_skips',
    description: 'Runs that a judging rule skipped at its cap.',
    kept: ['tenant_id', 'rule_id', 'id', 'run_id', ...SUBJECT, 'skipped_at'],
    domain: 'judgment',
  },
  {
    table: 'judging_rules',
    description: 'Which completed runs are queued for judging.',
    kept: [
      'tenant_id',
      'id',
      'version',
      'name',
      'agent_ids',
      'flow_ids',
      'versions',
      'include_dry_runs',
      'sample',
      'max_open',
      'judge_class_id',
      'enabled',
      'created_at',
    ],
  },
  {
    table: 'judge_classes',
    description: 'Kinds of judge, and their weights.',
    kept: [
      'tenant_id',
      'id',
      'scope_kind',
      'agent_id',
      'name',
      'weight',
      'description',
      'created_at',
      'updated_at',
      'unregistered_at',
    ],
    domain: 'judge_class',
  },
];
