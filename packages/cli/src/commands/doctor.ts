import type { DoctorReport, OpenErasure } from '@kindgi/sdk';
import { command, type Definition } from '../core/command.ts';
import { SLOW_CALL } from '../core/connection.ts';
import { Failure } from '../core/failure.ts';
import { counted } from '../core/output.ts';

/** Only `FAIL` needs someone to act, and makes the command exit 1. */
type Finding = [level: 'ok' | 'note' | 'FAIL', text: string];

const DAY_MS = 86_400_000;

function ledger({ replayable, ledgered, ledgerProblem }: DoctorReport): Finding {
  if (!replayable)
    return [
      'FAIL',
      'Erasures are not replayable, so a restore would undo them. Set KINDGI_ERASURE_LEDGER_KEY.',
    ];
  if (ledgerProblem) return ['FAIL', `The ledger has a problem: ${ledgerProblem}`];
  return ledgered
    ? ['ok', 'Erasures are replayable, and a restore repeats them by itself.']
    : ['note', 'Erasures are replayable, but only by hand. Set KINDGI_ERASURE_LEDGER_EXPORT.'];
}

function scrub({ mode, owed, unscrubbedErasures, obstacles }: DoctorReport['scrub']): Finding[] {
  const how = {
    automatic: 'It runs when the server is idle.',
    scheduled: 'It runs on its schedule.',
    manual: 'Run `kindgi memory erasures scrub`.',
  }[mode];
  return [
    owed || unscrubbedErasures > 0
      ? ['note', `A scrub is owed: ${counted(unscrubbedErasures, 'erasure')} not yet gone from disk. ${how}`]
      : ['ok', 'Erased and purged bytes are scrubbed from disk.'],
    ...obstacles.map(
      ({ message, remedy }): Finding => ['FAIL', `A scrub can't finish: ${message} ${remedy}`],
    ),
  ];
}

function openErasure({ id, status, lastError, deadline, overdue }: OpenErasure): Finding {
  const days = counted(Math.floor(Math.abs(Date.parse(deadline) - Date.now()) / DAY_MS), 'day');
  const state = lastError ? `${status} (${lastError})` : status;
  return [
    overdue || status === 'failed' ? 'FAIL' : 'note',
    `  ${id} ${state}, due ${deadline.slice(0, 10)}: ${days} ${overdue ? 'overdue' : 'left'}`,
  ];
}

function backlog({ purgeBacklog, sweepScheduled }: DoctorReport): Finding {
  const due =
    purgeBacklog > 0 ? `Purge backlog: ${counted(purgeBacklog, 'record')}.` : 'Nothing is due for purging.';
  if (sweepScheduled) return ['ok', `${due} Sweeps run on a schedule.`];
  const now = purgeBacklog > 0 ? 'Run `kindgi retention sweep`, or set' : 'Set';
  return ['note', `${due} No sweep is scheduled. ${now} KINDGI_RETENTION_SWEEP_INTERVAL_MS.`];
}

const findings = (report: DoctorReport): Finding[] => [
  ledger(report),
  report.signed
    ? ['ok', 'Receipts and exports are signed.']
    : ['FAIL', 'There is no signing key, and so no receipt. Set KINDGI_EXPORT_SIGNING_KEY_PATH.'],
  ...scrub(report.scrub),
  report.openErasures > 0
    ? ['note', `${counted(report.openErasures, 'erasure')} open. The oldest, against a month from its start:`]
    : ['ok', 'No erasure is open.'],
  ...report.longestOpen.map(openErasure),
  backlog(report),
  report.compliance
    ? ['ok', 'Audit events are classified and purged.']
    : [
        'note',
        'Audit events are kept for good, and not shown as evidence. Set KINDGI_COMPLIANCE_CLASSIFIER.',
      ],
];

export const doctor: Definition = command(
  'doctor',
  'check that erasures are replayable, signed, scrubbed and on time',
  {
    async run({ kindgi }) {
      const report = await kindgi.doctor.report(SLOW_CALL);
      const failures = findings(report).filter(([level]) => level === 'FAIL').length;
      if (failures > 0) throw new Failure('doctor', `${counted(failures, 'check')} failed.`, report);
      return report;
    },
    inWords: (report) => findings(report).map(([level, text]) => `${level.padEnd(6)}${text}`),
  },
);
