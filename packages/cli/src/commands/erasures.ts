import type { MemoryErasure } from '@kindgi/sdk';
import { command, type Definition, group, listCommand } from '../core/command.ts';
import { SLOW_CALL } from '../core/connection.ts';
import { Failure } from '../core/failure.ts';
import { printOrSave } from '../core/files.ts';
import { toggle } from '../core/flags.ts';
import { type Columns, tell } from '../core/output.ts';
import { confirmErasure, someoneIsThere } from '../erasures/confirm.ts';
import { callAndWait, deadlineIn, waitFlags } from '../erasures/follow.ts';
import { readLedger, replayLedger, writeLedger } from '../erasures/ledger.ts';
import { readSelector, selectorFlags } from '../erasures/selector.ts';
import { out } from './shared-flags.ts';

const REPLAY_WAIT_SECONDS = 600;
const SCRUB_CALL = { timeoutMs: 6 * 3_600_000 };

const columns: Columns<MemoryErasure> = {
  ID: (erasure) => erasure.id,
  KIND: (erasure) => erasure.selectorKind,
  STATUS: (erasure) => erasure.status,
  CREATED: (erasure) => erasure.createdAt,
  COMPLETED: (erasure) => erasure.completedAt,
  REPLAYABLE: (erasure) => (erasure.matchable ? 'yes' : 'no'),
  BY: (erasure) => erasure.requestedBy,
};

export const erasures: Definition = group('erasures', "erase a person's words, and keep them erased", [
  command('create', 'erase a person, a conversation or a fact; this cannot be undone', {
    flags: {
      ...selectorFlags,
      dryRun: toggle('--dry-run', 'show what it would do, and change nothing'),
      yes: toggle('-y, --yes', 'on a terminal, go ahead without asking'),
      ...waitFlags,
    },
    run(context) {
      const { flags } = context;
      const selector = readSelector(flags);
      if (flags.dryRun) return context.kindgi.memory.erasures.preview(selector, SLOW_CALL);
      return callAndWait(context, async (erasures) => {
        if (!flags.yes && someoneIsThere()) await confirmErasure(erasures, selector);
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
    columns,
  }),
  command('resume <erasure-id>', 'try a waiting or failed erasure again now', {
    flags: { force: toggle('--force', 'cancel the run that it waits for'), ...waitFlags },
    run: (context, id) =>
      callAndWait(context, (erasures) => erasures.resume(id, { force: context.flags.force })),
  }),
  command('receipt <erasure-id>', 'get the signed receipt of a completed erasure', {
    flags: { out },
    run: async ({ kindgi, flags }, id) => printOrSave(await kindgi.memory.erasures.receipt(id), flags.out),
  }),
  command('lookup', 'find whether, and when, an id was erased', {
    flags: selectorFlags,
    async run({ kindgi, flags, progress }) {
      const data = await kindgi.memory.erasures.lookup(readSelector(flags));
      if (data.length === 0) progress('No erasure has that id. Ids are compared exactly.');
      return { data };
    },
    columns,
  }),
  command('scrub', "remove erased bytes from the database's files; this locks each table in turn", {
    async run({ kindgi }) {
      const result = await kindgi.memory.erasures.scrub(SCRUB_CALL);
      if (result.complete) return result;
      for (const { code, message, remedy } of result.obstacles)
        tell(`Obstacle [${code}]: ${message} ${remedy}`);
      throw new Failure('scrub-incomplete', "Erased bytes may still be in the database's files.", result);
    },
  }),
  command('export', 'export the ledger, to replay after a restore', {
    flags: {
      out,
      force: toggle('--force', 'replace a ledger that holds erasures which the server lacks'),
    },
    async run({ kindgi, flags: { out, force } }) {
      const erasures = await kindgi.memory.erasures.export(SLOW_CALL);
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
