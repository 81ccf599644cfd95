import { join } from 'node:path';
import { DatabaseUnavailable } from '../db/database.ts';
import { tenantKey } from '../erasure/ledger-key.ts';
import { loggable } from '../log.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings/index.ts';
import { refuse, SettingError } from '../settings/setting.ts';
import { withChecksum } from './checksum.ts';
import { type Comparison, compare, copyToLedger } from './compare.ts';
import type { Entry } from './entries.ts';
import { finishReplays, replayMissing } from './erase-again.ts';
import { type Append, createAppender, type LedgerFile } from './files.ts';

/** The record of erasures outside the database, which a restore does not roll back. */
export interface Ledger {
  folder: string;
  append: Append;
  /** For entries that nobody waits for: they share the next append's sync, or have one of their own soon. */
  appendSoon(entries: Entry[]): void;
  /** False from a lost connection, after which the database may be another, until it has been reconciled. */
  isCurrent(): boolean;
  /** Gives each side what it lacks, and erases again what the database had lost. Calls share one that is under way. */
  reconcile(): Promise<void>;
  /** What an operator should look into. */
  problem(): string | undefined;
}

const SOON_MS = 50;

const ledgerFolder = ({ ledgerExport, databaseUrl, dataDir }: Settings): string | undefined =>
  ledgerExport ?? (dataDir && !databaseUrl ? join(dataDir, 'ledger') : undefined);

function describeDamage(folder: string, [first]: Comparison['damaged']): string | undefined {
  if (!first) return undefined;
  const path = join(folder, first.file);
  const [fault, part] = first.line
    ? [`Line ${first.line} of ${path} is damaged`, 'that line']
    : [`${path} is empty`, 'it'];
  return (
    `${fault}. If the database has been restored, the person whose erasure it recorded may be back, so no request is ` +
    'served after a start or a lost connection. Stop the server, and put back a good copy of the file. Without one, ' +
    `delete ${part}, and repeat any erasure that is then missing from the list.`
  );
}

export function openLedger(services: Services): Ledger | undefined {
  const { settings, database, logs } = services;
  const folder = ledgerFolder(settings);
  if (!folder) return undefined;
  const ledgerKey =
    services.ledgerKey ?? refuse('KINDGI_ERASURE_LEDGER_KEY', 'set, since KINDGI_ERASURE_LEDGER_EXPORT is');
  const { keyId } = tenantKey(ledgerKey, 'ledger');
  const appendToFile = createAppender(folder, keyId);
  const problems: { writing?: string; lost?: string; damaged?: string } = {};
  const deferred: Entry[] = [];
  let doubts = 1;
  let settledDoubts = 0;
  let underWay: Promise<void> | undefined;
  database.onConnectionLost(() => doubts++);

  function report(kind: keyof typeof problems, problem: string | undefined): void {
    if (problem && problem !== problems[kind]) logs('ledger').error(problem);
    problems[kind] = problem;
  }

  async function append(given: Entry[]): Promise<void> {
    const entries = deferred.splice(0).concat(given);
    try {
      await appendToFile(entries.map(withChecksum));
      if (entries.length > 0) report('writing', undefined);
    } catch (error) {
      report('writing', `The ledger's folder ${folder} can't be written (${loggable(error).error}).`);
      throw error;
    }
  }

  function appendSoon(entries: Entry[]): void {
    if (deferred.length === 0) setTimeout(() => append([]).catch(() => {}), SOON_MS).unref();
    deferred.push(...entries);
  }

  function checkKey(files: LedgerFile[]): void {
    const foreign = files.find((file) => file.keyId !== keyId);
    if (!foreign) return;
    throw new SettingError(
      `${join(folder as string, foreign.name)} was made under another ledger key, so its erasures could not be repeated ` +
        'after a restore. Start with that key (KINDGI_ERASURE_LEDGER_KEY, or keys/erasure-ledger.key in the data folder), ' +
        'or move such files away to give them up.',
    );
  }

  async function bringInStep(folder: string): Promise<void> {
    let seenDoubts = doubts;
    await append([]).catch(() => {});
    // Replicas that were wrongly given different folders must not refill them in turn for ever.
    const refills = doubts > settledDoubts;
    let found = await compare(database, folder, checkKey, refills);
    report(
      'lost',
      found.lostFiles.length > 0 && !refills
        ? `${join(folder, found.lostFiles[0] as string)} is gone, cut short or edited. Every replica needs the same folder. A restart refills it.`
        : undefined,
    );
    // Behind a connection pooler, a database can be swapped with no connection lost.
    if (found.missing.length > 0) [doubts, seenDoubts] = [doubts + 1, seenDoubts + 1];
    while (found.missing.length > 0) {
      await replayMissing(services, found.missing);
      found = await compare(database, folder, checkKey, false);
    }
    report('damaged', describeDamage(folder, found.damaged));
    // With no doubt, this is still the database that every entry was copied from, and damage can have cost it nothing.
    if (seenDoubts > settledDoubts) {
      await finishReplays(services);
      if (problems.damaged) throw new Error(problems.damaged);
    }
    // A folder that can't be written keeps nobody's words here, so it does not stop the server. `append` reports it.
    const copied = await copyToLedger(database, ledgerKey, append).catch((error) =>
      error instanceof DatabaseUnavailable || !problems.writing ? Promise.reject(error) : 0,
    );
    if (copied > 0) await compare(database, folder, checkKey, false);
    settledDoubts = seenDoubts;
  }

  return {
    folder,
    append,
    appendSoon,
    isCurrent: () => doubts === settledDoubts,
    reconcile: () => (underWay ??= bringInStep(folder).finally(() => (underWay = undefined))),
    problem: () => Object.values(problems).filter(Boolean).join(' ') || undefined,
  };
}
