import { command, type Definition, group, listCommand } from '../core/command.ts';
import { text, toggle } from '../core/flags.ts';
import { tell } from '../core/output.ts';
import { callAndWait, deadlineIn, waitFlags } from '../erasures/follow.ts';
import { LEDGER_CALL, readLedger, replayLedger, writeLedger } from '../erasures/ledger.ts';
import { readSelector, selectorFlags } from '../erasures/selector.ts';

const REPLAY_WAIT_SECONDS = 600;

export const erasures: Definition = group('erasures', "erase a person's words, and keep them erased", [
  command('create', 'erase a person, a conversation or a fact; this cannot be undone', {
    flags: { ...selectorFlags, ...waitFlags },
    run(context) {
      const selector = readSelector(context.flags);
      return callAndWait(context, async (erasures) => {
        const erasure = await erasures.create(selector);
        for (const { code, message } of erasure.warnings ?? []) tell(`Warning [${code}]: ${message}`);
        return erasure;
      });
    },
  }),
  command('get <erasure-id>', 'show its status, phase and counts', {
    flags: waitFlags,
    run: (context, id) => callAndWait(context, (erasures) => erasures.get(id)),
  }),
  listCommand('list', 'list erasures, newest first', {
    flags: {},
    run: ({ kindgi, flags }) => kindgi.memory.erasures.list(flags),
    columns: {
      ID: (erasure) => erasure.id,
      KIND: (erasure) => erasure.selectorKind,
      STATUS: (erasure) => erasure.status,
      CREATED: (erasure) => erasure.createdAt,
      COMPLETED: (erasure) => erasure.completedAt,
      REPLAYABLE: (erasure) => (erasure.matchable ? 'yes' : 'no'),
      BY: (erasure) => erasure.requestedBy,
    },
  }),
  command('resume <erasure-id>', 'try a waiting or failed erasure again now', {
    flags: { force: toggle('--force', 'cancel the run that it waits for'), ...waitFlags },
    run: (context, id) =>
      callAndWait(context, (erasures) => erasures.resume(id, { force: context.flags.force })),
  }),
  command('export', 'export the ledger, to replay after a restore', {
    flags: {
      out: text('--out <file>', 'write it to a file instead of printing it'),
      force: toggle('--force', 'replace a ledger that holds erasures which the server lacks'),
    },
    async run({ kindgi, flags: { out, force } }) {
      const erasures = await kindgi.memory.erasures.export(LEDGER_CALL);
      if (!out) return { erasures };
      writeLedger(out, erasures, force);
      return { wrote: out, erasures: erasures.length };
    },
  }),
  command('replay <export-file>', 'erase again what a restore brought back, and wait for it', {
    flags: { timeout: waitFlags.timeout },
    run: ({ kindgi, flags, progress }, file) =>
      replayLedger(kindgi, readLedger(file), progress, deadlineIn(flags.timeout ?? REPLAY_WAIT_SECONDS)),
  }),
]);
