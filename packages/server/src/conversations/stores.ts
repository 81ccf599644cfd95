import type { Store } from '../data-map/store.ts';
import { sql } from '../db/sql.ts';

export const conversationStores: Store[] = [
  {
    table: 'agent_conversations',
    description: 'Conversations. An emptied row stays, so that a late write is refused.',
    anchor: 'conversation',
    words: ['title', 'metadata'],
    identity: ['participant_id', 'scope'],
    kept: [
      'tenant_id',
      'id',
      'agent_id',
      'agent_version',
      'opened_by',
      'turn_count',
      'message_count',
      'opened_at',
      'last_message_at',
      'closed_at',
      'unregistered_at',
      'erased_at',
    ],
    ties: [{ by: 'conversation', column: 'id' }],
    erasure: 'blank',
    marks: (now) => ({ erased_at: sql`${now}` }),
    unmarked: 'erased_at is null',
    domain: 'conversation',
  },
  {
    table: 'conversation_messages',
    description: 'Messages, each with the search terms and vector that recall uses.',
    words: ['content', 'terms', 'embedding'],
    kept: ['tenant_id', 'conversation_id', 'sequence', 'run_id', 'role', 'created_at'],
    ties: [
      { by: 'conversation', column: 'conversation_id', usual: true },
      { by: 'run', column: 'run_id', hostsOwn: "role = 'user'" },
    ],
    erasure: 'delete',
    counts: { conversation_recall: '1' },
    domain: 'conversation',
  },
];
