-- What runs leave behind. Every row with words has the id of the run that they came from.

-- Monitoring

create table observations (
  tenant_id uuid not null,
  id uuid not null,
  run_id uuid not null,
  supervisor_id text not null,
  agent_id text not null,
  agent_version text not null,
  conversation_id uuid not null,
  turn_number integer not null,
  status text not null,
  failure_code text,
  failure_detail text,
  violations json,
  duration_ms bigint not null,
  observed_at timestamptz not null,
  primary key (tenant_id, id)
);
create index on observations (tenant_id, run_id);
create index on observations (tenant_id, conversation_id);
call hide_from_statistics('observations', 'failure_detail', 'violations');

create table cost_records (
  tenant_id uuid not null,
  id uuid not null,
  run_id uuid not null,
  agent_id text,
  conversation_id uuid,
  provider_id text,
  model text not null,
  cost_usd numeric not null,
  usage json,
  status text not null,
  error_message text,
  occurred_at timestamptz not null,
  primary key (tenant_id, id)
);
create index on cost_records (tenant_id, run_id);
create index on cost_records (tenant_id, conversation_id) where conversation_id is not null;
call hide_from_statistics('cost_records', 'error_message');

create table webhook_deliveries (
  tenant_id uuid not null,
  endpoint_id text not null,
  id uuid not null,
  run_id uuid not null,
  event_type text not null,
  status text not null,
  attempts integer not null,
  last_response_status integer,
  last_error text,
  created_at timestamptz not null,
  primary key (tenant_id, endpoint_id, id)
);
create index on webhook_deliveries (tenant_id, run_id);
call hide_from_statistics('webhook_deliveries', 'last_error');

-- Judging

create table judge_classes (
  tenant_id uuid not null,
  id uuid not null,
  scope_kind text not null,
  agent_id text,
  name text not null,
  weight double precision not null,
  description text,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unregistered_at timestamptz,
  primary key (tenant_id, id)
);
create unique index on judge_classes (tenant_id, scope_kind, agent_id, name) nulls not distinct
  where unregistered_at is null;
create index on judge_classes (tenant_id, unregistered_at, id) where unregistered_at is not null;

-- One copy serves all the judgments of a run.
create table judged_runs (
  tenant_id uuid not null,
  run_id uuid not null,
  input json,
  output json,
  captured_at timestamptz not null,
  primary key (tenant_id, run_id)
);
call hide_from_statistics('judged_runs', 'input', 'output');

create table judgments (
  tenant_id uuid not null,
  id uuid not null,
  run_id uuid not null,
  subject_kind text not null,
  subject_id text not null,
  subject_version text not null,
  item_key text not null,
  item_rank integer,
  item_pointer text,
  item_value json,
  verdict text not null,
  reason text,
  judge_class_id uuid,
  -- The class's weight when it was purged. Until then the class has it.
  weight double precision,
  asserted_by text not null,
  -- Stays true when the participant's id is erased, so that an anonymous judgment does not replace theirs.
  by_participant boolean not null,
  participant_id text collate "C",
  created_at timestamptz not null,
  unregistered_at timestamptz,
  primary key (tenant_id, id)
);
create index on judgments (tenant_id, run_id);
create index on judgments (tenant_id, participant_id) where participant_id is not null;
create index on judgments (tenant_id, judge_class_id) where judge_class_id is not null;
create index on judgments (tenant_id, subject_kind, subject_id, run_id) where unregistered_at is null;
create index on judgments (tenant_id, unregistered_at, id) where unregistered_at is not null;
call hide_from_statistics('judgments', 'item_pointer', 'item_value', 'reason', 'participant_id');

create table judging_rules (
  tenant_id uuid not null,
  id uuid not null,
  version integer not null,
  name text not null,
  agent_ids text[],
  flow_ids text[],
  versions text[],
  include_dry_runs boolean,
  sample double precision not null,
  max_open integer,
  judge_class_id uuid,
  enabled boolean not null,
  created_at timestamptz not null,
  primary key (tenant_id, id)
);

create table judging_queue (
  tenant_id uuid not null,
  run_id uuid not null,
  subject_kind text not null,
  subject_id text not null,
  subject_version text not null,
  rule_ids uuid[] not null,
  rule_versions integer[] not null,
  -- Beside each rule. A null stands for any judgment.
  class_ids uuid[] not null,
  state text not null,
  added_at timestamptz not null,
  closed_at timestamptz,
  closed_by text,
  reason text,
  primary key (tenant_id, run_id)
);
create index on judging_queue (tenant_id, added_at, run_id);
create index on judging_queue (tenant_id, added_at, run_id) where state = 'open';
create index on judging_queue (tenant_id, closed_at, run_id) where closed_at is not null;
-- Counts a rule's open items without reading another's. A rule's id belongs to one tenant.
create index on judging_queue using gin (rule_ids) with (fastupdate = off) where state = 'open';
call hide_from_statistics('judging_queue', 'reason');

create table judging_skips (
  tenant_id uuid not null,
  rule_id uuid not null,
  id uuid not null,
  run_id uuid not null,
  subject_kind text not null,
  subject_id text not null,
  subject_version text not null,
  skipped_at timestamptz not null,
  primary key (tenant_id, id)
);
create index on judging_skips (tenant_id, rule_id);
create index on judging_skips (tenant_id, skipped_at, id) where skipped_at is not null;

-- A function, so that ending a run waits for no answer, and a cap is counted in a later statement than its lock.
create function queue_for_judging(
  tenant uuid, run uuid, kind text, subject text, its_version text, dry_run boolean, at timestamptz)
returns void volatile language plpgsql as $$
declare
  rule judging_rules;
  taken judging_rules[];
begin
  for rule in
    select * from judging_rules r
    where r.tenant_id = tenant and r.enabled and (not dry_run or r.include_dry_runs)
      and (r.agent_ids is null or (kind = 'agent' and subject = any(r.agent_ids)))
      and (r.flow_ids is null or (kind = 'flow' and subject = any(r.flow_ids)))
      and (r.versions is null or its_version = any(r.versions))
      and (hashtextextended(run::text || r.id, 0) & 4294967295) < r.sample * 4294967296
    order by r.id
  loop
    if rule.max_open is not null then
      perform pg_advisory_xact_lock(hashtextextended(rule.id::text, 0));
      if (select count(*) from judging_queue where state = 'open' and rule_ids @> array[rule.id]) >= rule.max_open then
        insert into judging_skips (tenant_id, rule_id, id, run_id, subject_kind, subject_id, subject_version, skipped_at)
        values (tenant, rule.id, gen_random_uuid(), run, kind, subject, its_version, at);
        continue;
      end if;
    end if;
    taken := taken || rule;
  end loop;
  if taken is null then return; end if;
  insert into judging_queue (
    tenant_id, run_id, subject_kind, subject_id, subject_version, rule_ids, rule_versions, class_ids, state, added_at)
  select tenant, run, kind, subject, its_version, array_agg(r.id), array_agg(r.version), array_agg(r.judge_class_id), 'open', at
  from unnest(taken) r;
end $$;

-- Evals

create table eval_sets (
  tenant_id uuid not null,
  id uuid not null,
  suite_id text not null,
  version text not null,
  case_count integer not null,
  truncated boolean not null,
  created_at timestamptz not null,
  unregistered_at timestamptz,
  primary key (tenant_id, id),
  unique (tenant_id, suite_id, version)
);
create index on eval_sets (tenant_id, unregistered_at, id) where unregistered_at is not null;

create table eval_cases (
  tenant_id uuid not null,
  set_id uuid not null,
  run_id uuid not null,
  subject json not null,
  baseline double precision,
  -- SQL's null marks an erased case. A run's input may be JSON's.
  input json,
  output json,
  items json,
  primary key (tenant_id, set_id, run_id)
);
create index on eval_cases (tenant_id, run_id);
call hide_from_statistics('eval_cases', 'input', 'output', 'items');

-- A row each, since a reason is also the words of the participant who gave it.
create table eval_case_reasons (
  tenant_id uuid not null,
  set_id uuid not null,
  run_id uuid not null,
  judgment_id uuid not null,
  item_key text not null,
  verdict text not null,
  reason text not null,
  participant_id text collate "C",
  judged_at timestamptz not null,
  primary key (tenant_id, set_id, run_id, judgment_id)
);
create index on eval_case_reasons (tenant_id, run_id);
create index on eval_case_reasons (tenant_id, participant_id) where participant_id is not null;
call hide_from_statistics('eval_case_reasons', 'reason', 'participant_id');

create table eval_runs (
  tenant_id uuid not null,
  id uuid not null,
  set_id uuid not null,
  candidate json not null,
  status text not null,
  started_at timestamptz not null,
  completed_at timestamptz,
  primary key (tenant_id, id)
);
create index on eval_runs (tenant_id, set_id);

create table eval_results (
  tenant_id uuid not null,
  eval_run_id uuid not null,
  -- The case's run.
  run_id uuid not null,
  -- Null where the candidate failed.
  score double precision,
  output json,
  note text,
  error text,
  primary key (tenant_id, eval_run_id, run_id)
);
create index on eval_results (tenant_id, run_id);
call hide_from_statistics('eval_results', 'output', 'note', 'error');

create table improvement_proposals (
  tenant_id uuid not null,
  set_id uuid not null,
  id uuid not null,
  draft text not null,
  hypothesis text not null,
  quotes_cut integer not null,
  created_by text not null,
  created_at timestamptz not null,
  primary key (tenant_id, set_id, id)
);

-- Webhooks

alter table kernel_runs add column trigger_id uuid, add column fire_id uuid;
create index on kernel_runs (tenant_id, trigger_id, id) where trigger_id is not null;

create table webhook_triggers (
  tenant_id uuid not null,
  id uuid not null,
  webhook_id uuid not null,
  flow_id text not null,
  flow_version text not null,
  signature json not null,
  delivery_id_header text,
  subject json,
  paused boolean not null,
  -- The secret is derived from these two and a key that the database never has.
  key_id text not null,
  secret_salt uuid not null,
  created_at timestamptz not null,
  unregistered_at timestamptz,
  primary key (tenant_id, id),
  unique (tenant_id, webhook_id)
);

create table webhook_fires (
  tenant_id uuid not null,
  trigger_id uuid not null,
  id uuid not null,
  -- A keyed hash, since a sender's delivery id can name a person.
  fingerprint bytea not null,
  outcome text not null,
  detail text,
  run_id uuid,
  duplicates integer not null default 0,
  fired_at timestamptz not null,
  primary key (tenant_id, trigger_id, id),
  unique (tenant_id, trigger_id, fingerprint)
);
-- One job expires every tenant's.
create index on webhook_fires (fired_at);
