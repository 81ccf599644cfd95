// Made-up records that are past their grace, in the shapes that cost a sweep differently.
import type { RetentionDomain } from '@kindgi/sdk';
import { type Sql, sql } from '../../packages/server/src/db/sql.ts';
import type { Bench } from './measure.ts';
import { settle } from './stand.ts';

export interface Backlog {
  name: string;
  count: number;
  domain: RetentionDomain;
  table: string;
  /** SQL for when a record was deleted, and for what else is true of one that may go. */
  since: string;
  where: string;
  /** The tables whose rows go with a record, and the column that holds its id. */
  children: Record<string, string>;
  /** The rest of a statement that has `made (tenant_id, id, at, n)`. */
  insert: Sql;
}

const tiesOf = (anchor: string): Sql => sql`
  insert into ties (tenant_id, name, anchor, anchor_id, created_at)
  select tenant_id, 'participant:made-up-' || right(id::text, 3) || '-swept', ${anchor}, id, now() from made`;

export const FACTS: Backlog = {
  name: 'deleted facts',
  count: 200_000,
  domain: 'memory',
  table: 'memory_facts',
  since: 'least(deleted_at, expires_at)',
  where: 'purged_at is null and not legal_hold',
  children: { memory_fact_revisions: 'fact_id', memory_log_entries: 'fact_id', ties: 'anchor_id' },
  insert: sql`,
    facts as (
      insert into memory_facts (tenant_id, id, type, scope, version, legal_hold, created_at, deleted_at)
      select tenant_id, id, 'note', '{}', 1, false, now(), at from made),
    revisions as (
      insert into memory_fact_revisions (tenant_id, fact_id, id, version, content, trust, attributed_to, terms, created_at)
      select tenant_id, id, id, 1, '"A made-up note that was deleted"', 'asserted', '{}', ' delet made note ', now() from made),
    log as (insert into memory_log_entries select tenant_id, id, id, 'write', 1, 'user:bench', now() from made)
    ${tiesOf('fact')}`,
};

/** `root` is SQL for the run that each one stands under. */
const runs = (name: string, root: Sql, linked: boolean): Backlog => ({
  name,
  count: 30_000,
  domain: 'run',
  table: 'kernel_runs',
  since: 'completed_at',
  where: 'purged_at is null',
  children: {
    kernel_run_contents: 'run_id',
    kernel_journal: 'run_id',
    kernel_journal_payloads: 'run_id',
    ties: 'anchor_id',
  },
  insert: sql`,
    runs as (
      insert into kernel_runs (
        tenant_id, id, flow_id, flow_version, parent_run_id, root_run_id, linked, dry_run, status, lease_seconds,
        created_at, updated_at, completed_at)
      select tenant_id, id, 'step', '1.0.0', root, root, ${linked}, false, 'completed', 300, at, at, at
      from (select *, nullif(${root}, id) as root from made) placed),
    contents as (
      insert into kernel_run_contents (tenant_id, run_id, input, output)
      select tenant_id, id, '"A made-up question"', '"A made-up answer"' from made),
    journal as (
      insert into kernel_journal (tenant_id, run_id, last_sequence, entries, created_at)
      select tenant_id, id, 0, '[{"kind":"step.completed"}]', at from made),
    payloads as (
      insert into kernel_journal_payloads (tenant_id, run_id, last_sequence, payload_count, payloads)
      select tenant_id, id, 0, 1, '{"0":"A made-up answer"}' from made)
    ${tiesOf('run')}`,
});

const CONVERSATIONS: Backlog = {
  name: 'deleted conversations of 4 messages',
  count: 30_000,
  domain: 'conversation',
  table: 'agent_conversations',
  since: 'unregistered_at',
  where: 'erased_at is null',
  children: { conversation_messages: 'conversation_id', ties: 'anchor_id' },
  insert: sql`,
    conversations as (
      insert into agent_conversations (tenant_id, id, agent_id, agent_version, opened_by, opened_at, unregistered_at)
      select tenant_id, id, 'support', '1.0.0', 'user:bench', at, at from made),
    messages as (
      insert into conversation_messages (tenant_id, conversation_id, sequence, run_id, role, content, terms, created_at)
      select tenant_id, id, sequence, id, 'user', '"A made-up message"', ' made messag ', at
      from made, generate_series(0, 3) sequence order by n, sequence)
    ${tiesOf('conversation')}`,
};

const PROVIDERS: Backlog = {
  name: 'removed providers',
  count: 200_000,
  domain: 'provider',
  table: 'registry_entries',
  since: 'unregistered_at',
  where: "domain = 'provider'",
  children: {},
  insert: sql`
    insert into registry_entries (tenant_id, id, domain, name, version, spec, created_at, unregistered_at)
    select tenant_id, id, 'provider', 'p' || n, '', '{}', at, at from made`,
};

export const BACKLOGS: Backlog[] = [
  FACTS,
  PROVIDERS,
  CONVERSATIONS,
  runs('finished runs', sql`null`, false),
  runs('finished runs in trees of 10', sql`last_value(id) over (partition by n / 10)`, true),
  runs('finished runs in one tree', sql`(select id from made order by n desc limit 1)`, true),
];

export const sizeOf = ({ count }: Backlog, { scale }: Bench): number => count * scale;

/** They were deleted a day ago, and the grace is half that, which spares the other people's runs. */
export async function addBacklog(bench: Bench, backlog: Backlog): Promise<void> {
  await bench.kindgi.policies.publish({
    id: `bench-${backlog.domain}`,
    version: `1.0.${Date.now() % 1e9}`,
    kind: 'retention',
    spec: { domain: backlog.domain, graceSeconds: 12 * 3600, mode: 'purge' },
  });
  await bench.db.query(sql`
    with made as (
      select ${bench.tenantId}::uuid as tenant_id, n, date_trunc('second', now()) - interval '1 day' + n * interval '1 ms' as at,
        (lpad(to_hex(${Date.now()}::bigint), 12, '0') || lpad(to_hex(n), 20, '0'))::uuid as id
      from generate_series(1, ${sizeOf(backlog, bench)}) n)
    ${backlog.insert}`);
  await settle(bench.db);
}
