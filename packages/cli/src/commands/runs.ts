import type { ApprovalRequest, RunRecord } from '@kindgi/sdk';
import { command, type Definition, group, listCommand } from '../core/command.ts';
import { choice, json, text, toggle, wholeNumber } from '../core/flags.ts';
import { participantId, subjects } from './shared-flags.ts';

const records = json<RunRecord[]>(
  '--records <json>',
  'an array of messages, journal entries and other records',
);

export const runs: Definition = group('runs', 'the turns and flows that an app records', [
  command('begin', 'begin a run of an agent or a flow', {
    flags: {
      agent: text('--agent <name>', 'the agent; give this or --flow'),
      agentVersion: text('--agent-version <version>', "the agent's version"),
      flow: text('--flow <name>', 'the flow'),
      flowVersion: text('--flow-version <version>', "the flow's version"),
      input: json('--input <json>', 'what the run was given; {} unless given'),
      participantId,
      subjects,
      conversationId: text('--conversation <id>', "the turn's conversation; else an agent's run opens one"),
      parentRunId: text('--parent <run-id>', 'the run that this is a part of'),
      replayOf: text('--replay-of <run-id>', 'the run that this repeats'),
      evalRunId: text('--eval-run <id>', 'the evaluation that it belongs to'),
      dryRun: toggle('--dry-run', 'mark it as a trial; it is recorded all the same'),
      leaseSeconds: wholeNumber(
        '--lease-seconds <seconds>',
        'it fails after this long with no write; 300 unless given',
      ),
    },
    run: ({ kindgi, flags: { input = {}, ...body } }) => kindgi.runs.begin({ ...body, input }),
  }),
  command('record <run-id>', 'store records under a run, and renew its lease', {
    flags: { records },
    run: ({ kindgi, flags }, id) => kindgi.runs.record(id, { records: flags.records ?? [] }),
  }),
  command('suspend <run-id>', 'pause a run at a waitpoint', {
    flags: {
      nodeId: text('--node <id>', 'the step that waits'),
      state: json('--state <json>', 'what resume hands back'),
      approval: json<ApprovalRequest>(
        '--approval <json>',
        'an approval to wait for: {subjectKind, title, subjectRef}',
      ),
    },
    run: ({ kindgi, flags }, id) => kindgi.runs.suspend(id, flags),
  }),
  command('resume <run-id>', 'go on with a suspended run', {
    flags: {
      waitpointId: text('--waitpoint <id>', 'the waitpoint that it is expected to be at'),
      value: json('--value <json>', 'what the wait ended with'),
    },
    run: ({ kindgi, flags }, id) => kindgi.runs.resume(id, flags),
  }),
  command('end <run-id>', 'end a run', {
    flags: {
      status: choice('--status <status>', 'completed, unless there is a failure message', [
        'completed',
        'failed',
      ]),
      output: json('--output <json>', 'its result'),
      failureMessage: text('--failure-message <text>', 'why it failed'),
      records,
    },
    run: ({ kindgi, flags }, id) =>
      kindgi.runs.end(id, {
        ...flags,
        status: flags.status ?? (flags.failureMessage ? 'failed' : 'completed'),
      }),
  }),
  command('cancel <run-id>', 'cancel a run', { run: ({ kindgi }, id) => kindgi.runs.cancel(id) }),
  listCommand('list', 'list runs', {
    flags: {
      status: choice('--status <status>', 'only those in a state', [
        'pending',
        'running',
        'suspended',
        'completed',
        'failed',
        'cancelled',
      ]),
      agentId: text('--agent <id>', "only an agent's"),
      parentRunId: text('--parent <run-id>', "only a run's children"),
      topLevel: toggle('--top-level', 'only those with no parent'),
      evalRunId: text('--eval-run <id>', "only an evaluation's"),
      replays: choice('--replays <which>', 'what to do with replays', ['exclude', 'include', 'only']),
      include: choice('--include <field>', 'a field that lists leave out', ['output']),
    },
    run: ({ kindgi, flags }) => kindgi.runs.list(flags),
    columns: {
      ID: (run) => run.id,
      STATUS: (run) => run.status,
      CREATED: (run) => run.createdAt,
      ERASED: (run) => run.contentErasedAt,
      NAME: (run) => run.agent?.id ?? run.flowId,
    },
  }),
  command('get <run-id>', 'show a run', { run: ({ kindgi }, id) => kindgi.runs.get(id) }),
  listCommand('journal <run-id>', 'list what happened in a run', {
    flags: { since: wholeNumber('--since <sequence>', 'skip earlier entries') },
    run: ({ kindgi, flags }, id) => kindgi.runs.journal(id, flags),
    columns: {
      SEQUENCE: (entry) => entry.sequence,
      KIND: (entry) => entry.kind,
      NODE: (entry) => entry.nodeId,
      TIME: (entry) => entry.timestamp,
      PAYLOAD: (entry) => entry.payload,
    },
  }),
  command('provenance <run-id>', "show what a run's result was made from", {
    run: ({ kindgi }, id) => kindgi.provenance.get(id),
  }),
]);
