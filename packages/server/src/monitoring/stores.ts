import type { Store } from '../data-map/store.ts';

const ofRun = { ties: [{ by: 'run', column: 'run_id' }], erasure: 'blank' } satisfies Partial<Store>;

export const monitoringStores: Store[] = [
  {
    ...ofRun,
    table: 'observations',
    description: "How an agent's turns went. The status stays, without its detail.",
    words: ['failure_detail', 'violations'],
    kept: [
      'tenant_id',
      'id',
      'run_id',
      'supervisor_id',
      'agent_id',
      'agent_version',
      'conversation_id',
      'turn_number',
      'status',
      'failure_code',
      'duration_ms',
      'observed_at',
    ],
    domain: 'run',
  },
  {
    ...ofRun,
    table: 'cost_records',
    description: 'Model calls. The cost is billing history and stays for good, without the error message.',
    words: ['error_message'],
    kept: [
      'tenant_id',
      'id',
      'run_id',
      'agent_id',
      'conversation_id',
      'provider_id',
      'model',
      'cost_usd',
      'usage',
      'status',
      'occurred_at',
    ],
  },
  {
    ...ofRun,
    table: 'webhook_deliveries',
    description: 'Webhooks that the app sent about a run. The status stays, without the error message.',
    words: ['last_error'],
    kept: [
      'tenant_id',
      'endpoint_id',
      'id',
      'run_id',
      'event_type',
      'status',
      'attempts',
      'last_response_status',
      'created_at',
    ],
    domain: 'run',
  },
];
