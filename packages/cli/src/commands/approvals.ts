import { command, type Definition, group, listCommand } from '../core/command.ts';
import { choice, json, required, text } from '../core/flags.ts';

export const approvals: Definition = group('approvals', 'decisions that wait for a person', [
  listCommand('list', 'list approvals', {
    flags: {
      status: choice('--status <status>', 'only those in a state', [
        'pending',
        'assigned',
        'in_review',
        'approved',
        'rejected',
        'escalated',
        'expired',
        'withdrawn',
      ]),
      subjectKind: text('--subject-kind <kind>', 'only those of a kind, such as memory-fact'),
      waitTokenId: text('--waitpoint <id>', 'only the one that a waitpoint waits on'),
      createdAfter: text('--created-after <time>', 'only later ones'),
    },
    run: ({ kindgi, flags }) => kindgi.approvals.list(flags),
    columns: {
      ID: (approval) => approval.id,
      KIND: (approval) => approval.subjectKind,
      STATUS: (approval) => approval.status,
      CREATED: (approval) => approval.createdAt,
      TITLE: (approval) => approval.title,
    },
  }),
  command('get <approval-id>', 'show an approval', { run: ({ kindgi }, id) => kindgi.approvals.get(id) }),
  command('fact <approval-id>', 'show the hidden fact that an approval reviews', {
    run: ({ kindgi }, id) => kindgi.approvals.fact(id),
  }),
  command('decide <approval-id>', 'approve, reject or withdraw', {
    alias: 'complete',
    flags: {
      decision: required(choice('--decision <decision>', 'the verdict', ['approve', 'reject', 'withdraw'])),
      rationale: text('--rationale <text>', 'why'),
      value: json('--value <json>', 'what the waiting run is handed'),
    },
    run: ({ kindgi, flags }, id) => kindgi.approvals.decide(id, flags),
  }),
]);
