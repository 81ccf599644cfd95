import { once } from 'node:events';
import { command, type Definition } from '../core/command.ts';
import { draftOut } from '../core/files.ts';
import { counted, toJson } from '../core/output.ts';
import { readSelector, selectorFlags } from '../erasures/selector.ts';
import { out } from './shared-flags.ts';

const OWNER_ONLY = 0o600;
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

async function printWhenReady(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const accessExport: Definition = command(
  'export',
  'give a person their data: all that an erasure would clear',
  {
    flags: { ...selectorFlags, out },
    async run({ kindgi, flags, progress }) {
      const records = kindgi.memory.exportRecords(readSelector(flags));
      // Exiting, unlike being killed, removes the draft with the person's words.
      for (const [signal, code] of Object.entries(EXIT_CODES)) process.once(signal, () => process.exit(code));
      const draft = flags.out ? draftOut(flags.out, OWNER_ONLY) : undefined;
      const write = draft?.write ?? printWhenReady;
      const tally = { records: 0, withheld: 0 };
      let next = await records.next();
      for (; !next.done; next = await records.next()) {
        tally.records++;
        if (next.value.withheld) tally.withheld++;
        await write(toJson(next.value));
      }
      await write(toJson({ done: true, counts: next.value }));
      draft?.finish();
      if (tally.records === 0) progress('Nothing matched. Ids are compared exactly.');
      if (tally.withheld > 0)
        progress(
          `${counted(tally.withheld, 'record')} may hold someone else's words, so only the ids are given.`,
        );
      return draft && { wrote: flags.out, ...tally };
    },
  },
);
