import type { Store } from '../data-map/store.ts';

export const webhookStores: Store[] = [
  {
    table: 'webhook_triggers',
    description: 'Webhook triggers. Their secrets are derived, and not stored.',
    kept: [
      'tenant_id',
      'id',
      'webhook_id',
      'flow_id',
      'flow_version',
      'signature',
      'delivery_id_header',
      'subject',
      'paused',
      'key_id',
      'secret_salt',
      'created_at',
      'unregistered_at',
    ],
  },
  {
    table: 'webhook_fires',
    description:
      'Deliveries to triggers, for 30 days. Only the run has the event. A keyed hash stays after an erasure, so that a repeat does not bring the event back.',
    kept: [
      'tenant_id',
      'trigger_id',
      'id',
      'fingerprint',
      'outcome',
      'detail',
      'run_id',
      'duplicates',
      'fired_at',
    ],
  },
];
