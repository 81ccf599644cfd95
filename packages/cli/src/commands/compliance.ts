import { command, type Definition, group, listCommand } from '../core/command.ts';
import { SLOW_CALL } from '../core/connection.ts';
import { printOrSave } from '../core/files.ts';
import { text } from '../core/flags.ts';
import { out } from './shared-flags.ts';

const filterFlags = {
  kind: text('--kind <kind>', 'only events of a kind, such as erasure-completed'),
  runId: text('--run <id>', "only one run's"),
  agentId: text('--agent <id>', "only one agent's"),
  flowId: text('--flow <id>', "only one flow's"),
  from: text('--from <time>', 'the earliest, as in 2030-01-31T00:00:00Z'),
  to: text('--to <time>', 'the latest'),
};

export const compliance: Definition = group('compliance', 'what an auditor is shown', [
  group('evidence', 'audit events that the classifier makes exportable', [
    listCommand('list', 'list evidence', {
      flags: filterFlags,
      run: ({ kindgi, flags }) => kindgi.compliance.evidence.list(flags),
      columns: {
        ID: (event) => event.id,
        KIND: (event) => event.kind,
        TIME: (event) => event.timestamp,
        OUTCOME: (event) => event.outcome,
        BY: ({ actor }) => actor && `${actor.kind}:${actor.id}`,
      },
    }),
    command('get <evidence-id>', 'show one piece', {
      run: ({ kindgi }, id) => kindgi.compliance.evidence.get(id),
    }),
    command('export', 'export evidence as a signed bundle', {
      flags: { ...filterFlags, signingKeyId: text('--signing-key <id>', 'the active key unless given'), out },
      run: async ({ kindgi, flags: { out, signingKeyId, ...filter } }) =>
        printOrSave(await kindgi.compliance.evidence.export({ signingKeyId, filter }, SLOW_CALL), out),
    }),
  ]),
]);
