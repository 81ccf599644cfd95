// The gauges that come from the database. Each is a total over all tenants, so none tells of one person.
import type { DoctorReport } from '@kindgi/sdk/types';
import { Gauge, Registry } from 'prom-client';
import { SECOND } from '../clock.ts';
import { DatabaseUnavailable } from '../db/database.ts';
import { sql } from '../db/sql.ts';
import { doctorReport } from '../proof/doctor.ts';
import type { Services } from '../services.ts';

interface StateGauge {
  help: string;
  of(report: DoctorReport, now: Date): number;
  combine(total: number, next: number): number;
}

const add = (total: number, next: number): number => total + next;

const GAUGES: Record<string, StateGauge> = {
  kindgi_erasures_open: {
    help: 'Erasures that have not completed, failed ones included.',
    of: ({ openErasures }) => openErasures,
    combine: add,
  },
  kindgi_erasure_oldest_open_age_seconds: {
    help: 'Time since the oldest open erasure was asked for, or 0 when none is open.',
    of: ({ longestOpen: [oldest] }, now) =>
      oldest ? (now.getTime() - Date.parse(oldest.createdAt)) / SECOND : 0,
    combine: Math.max,
  },
  kindgi_purge_backlog_records: {
    help: 'Records past their grace, which a sweep would purge now.',
    of: ({ purgeBacklog }) => purgeBacklog,
    combine: add,
  },
  kindgi_erasures_unscrubbed: {
    help: "Completed erasures whose bytes may still be in the database's files.",
    of: ({ scrub }) => scrub.unscrubbedErasures,
    combine: add,
  },
  kindgi_scrub_owed: {
    help: '1 when anything was erased or purged since the last scrub.',
    of: ({ scrub }) => Number(scrub.owed),
    combine: Math.max,
  },
};

/** One at a time, so that a scrape takes one connection. */
async function reportOnTenants(services: Services, now: Date): Promise<DoctorReport[]> {
  const db = services.database;
  const reports: DoctorReport[] = [];
  for (const { id } of await db.query<{ id: string }>(sql`select id from tenants`))
    reports.push(await doctorReport({ services, db, tenantId: id, actor: 'system:metrics', now }));
  return reports;
}

/** With the database down it gives only `kindgi_database_up`: a zero or an old value would silence an alert. */
export async function readState(services: Services): Promise<Registry> {
  const now = services.clock.now();
  const reports = await reportOnTenants(services, now).catch((error) => {
    if (!(error instanceof DatabaseUnavailable)) throw error;
  });
  const registry = new Registry();
  const show = (name: string, help: string, value: number): void =>
    new Gauge({ name, help, registers: [registry] }).set(value);

  show('kindgi_database_up', '1 when the database answered this scrape.', reports ? 1 : 0);
  if (reports)
    for (const [name, { help, of, combine }] of Object.entries(GAUGES))
      show(
        name,
        help,
        reports.reduce((total, report) => combine(total, of(report, now)), 0),
      );
  return registry;
}
