-- There are no foreign keys: a writer locks its parent row and checks it, and the erasure's final
-- check proves that no child is left. Ids are UUIDv7, so a primary key also lists by age.
create extension if not exists vector;

-- ANALYZE copies sample values into pg_statistic, where no DELETE reaches them.
create procedure hide_from_statistics(relation regclass, variadic columns text[]) language plpgsql as $$
declare name text;
begin
  foreach name in array columns loop
    execute format('alter table %s alter column %I set statistics 0', relation, name);
  end loop;
end $$;

-- Access

create table tenants (
  id uuid primary key,
  name text not null,
  project_id uuid not null,
  embedding_dimensions integer,
  created_at timestamptz not null
);

create table api_keys (
  tenant_id uuid not null,
  id uuid not null,
  secret_hash bytea not null unique,
  role text not null,
  is_owner boolean not null default false,
  principal_kind text not null,
  principal_id text not null,
  label text,
  created_by text,
  created_at timestamptz not null,
  expires_at timestamptz,
  revoked_at timestamptz,
  primary key (tenant_id, id)
);

create table idempotency_keys (
  tenant_id uuid not null,
  key_hash bytea not null,
  request_hash bytea not null,
  reference json not null,
  expires_at timestamptz not null,
  primary key (tenant_id, key_hash)
);

-- The second lock tells a retry in flight from another request under the same key.
create function claim_idempotency_key(tenant uuid, key bytea, request bytea, at timestamptz)
returns table (state text, reference json) volatile language plpgsql as $$
begin
  if not pg_try_advisory_xact_lock(hashtextextended((key || request)::text, 0)) then
    return query select 'in-flight', null::json;
  elsif not pg_try_advisory_xact_lock(hashtextextended(key::text, 0)) then
    return query select 'mismatch', null::json;
  else
    return query
      select case when k.request_hash = request then 'done' else 'mismatch' end, k.reference
      from idempotency_keys k where k.tenant_id = tenant and k.key_hash = key and k.expires_at > at;
  end if;
end $$;

-- The server turns this into an error of its own: see db/refusal.ts.
create function refuse_write(name text, subject text) returns void volatile language plpgsql as $$
begin
  raise using errcode = 'KG001', message = name, detail = subject;
end $$;

create table audit_events (
  tenant_id uuid not null,
  id uuid not null,
  kind text not null,
  occurred_at timestamptz not null,
  actor text not null,
  outcome text,
  run_id uuid,
  fact_id uuid,
  participant_id text collate "C",
  agent_id text,
  flow_id text,
  detail json,
  words json,
  primary key (tenant_id, id)
);
create index on audit_events (tenant_id, run_id) where run_id is not null;
-- Every run has an event, and few have text. An erasure reads only those.
create index on audit_events (tenant_id, run_id) where run_id is not null and words is not null;
create index on audit_events (tenant_id, fact_id) where fact_id is not null;
create index on audit_events (tenant_id, participant_id) where participant_id is not null;
call hide_from_statistics('audit_events', 'participant_id', 'words');

-- Erasure

-- Which runs, facts and conversations a name such as 'participant:ada' or 'conversation:<id>' reaches.
create table ties (
  tenant_id uuid not null,
  name text collate "C" not null,
  anchor text collate "C" not null,
  anchor_id uuid not null,
  created_at timestamptz not null,
  primary key (tenant_id, name, anchor, anchor_id) include (created_at)
);
create index on ties (tenant_id, anchor_id);
call hide_from_statistics('ties', 'name');

create table erasures (
  tenant_id uuid not null,
  id uuid not null,
  selector_kind text not null,
  -- Null once completed. While it is set, the erasure hides and refuses.
  selector_name text collate "C",
  selector_hmac text,
  key_id text,
  requested_by text not null,
  status text not null,
  phase text not null,
  counts json not null default '{}',
  -- The held rows that are counted. They stay, so a later batch may reach them again. Null once completed.
  held_ids uuid[],
  attempts integer not null default 0,
  last_error text,
  shared_run_id uuid,
  shared_until timestamptz,
  executing_until timestamptz,
  awaited_run_id uuid,
  forced boolean not null default false,
  settle_rounds_capped boolean not null default false,
  -- When a worker next takes it. Null once completed or failed.
  due_at timestamptz,
  created_at timestamptz not null,
  started_at timestamptz,
  -- A replay has this from its start, and spares what was begun later.
  completed_at timestamptz,
  replayed_at timestamptz,
  primary key (tenant_id, id)
);
create index on erasures (tenant_id, created_at, id);
create index on erasures (tenant_id, selector_name) where selector_name is not null;
create index on erasures (tenant_id, awaited_run_id) where awaited_run_id is not null;
-- One queue serves every tenant.
create index on erasures (due_at) where due_at is not null;
call hide_from_statistics('erasures', 'selector_name');

-- Names share 256 locks per tenant, since PostgreSQL's lock table is small. The order avoids deadlocks.
create function fence_buckets(names text[]) returns setof integer immutable language sql as $$
  select distinct hashtext(name) & 255 from unnest(names) name order by 1
$$;

-- False if one of the names is being erased. The check must be a later statement than the lock, or its snapshot misses
-- the erasure that it waited for.
create function pass_fence(tenant uuid, names text[]) returns boolean volatile language plpgsql
set plan_cache_mode = force_generic_plan as $$
begin
  perform pg_advisory_xact_lock_shared(hashtext(tenant::text), bucket) from fence_buckets(names) bucket;
  return cardinality(array(
    select id from erasures where tenant_id = tenant and selector_name = any(names) and replayed_at is null)) = 0;
end $$;

create function is_being_erased(tenant uuid, record_id uuid) returns boolean stable language plpgsql as $$
begin
  return exists (select from erasures where tenant_id = tenant and selector_name = 'fact:' || record_id)
    or exists (
      select from ties t where t.tenant_id = tenant and t.anchor_id = record_id and t.created_at <= (
        select max(coalesce(e.completed_at, 'infinity')) from erasures e
        where e.tenant_id = tenant and e.selector_name = t.name));
end $$;

-- Search

-- A text's stems, each once and between spaces: half the size of an array, and as quick to search.
-- A tsvector ends at 1 MB, so long text comes in pieces.
create function search_terms(pieces text) returns text immutable strict language plpgsql as $$
begin
  if strpos(pieces, chr(30)) = 0 then
    return ' ' || array_to_string(tsvector_to_array(to_tsvector('english', pieces)), ' ') || ' ';
  end if;
  return ' ' || array_to_string(array(
    select distinct unnest(tsvector_to_array(to_tsvector('english', piece)))
    from string_to_table(pieces, chr(30)) piece), ' ') || ' ';
end $$;

-- Memory

create table memory_facts (
  tenant_id uuid not null,
  id uuid not null,
  type text,
  scope jsonb,
  version integer not null,
  derived_from uuid[],
  generated_by json,
  legal_hold boolean not null,
  in_review boolean not null default false,
  -- The erasures that have counted it in its present review, or that will erase it and have looked beyond it.
  reviewed_for uuid[],
  created_at timestamptz not null,
  expires_at timestamptz,
  deleted_at timestamptz,
  -- A purged fact stays as ids alone while other facts derive from it.
  purged_at timestamptz,
  primary key (tenant_id, id)
);
create index on memory_facts (tenant_id, id) where legal_hold;
call hide_from_statistics('memory_facts', 'type', 'scope', 'generated_by');

create table memory_fact_revisions (
  tenant_id uuid not null,
  fact_id uuid not null,
  version integer not null,
  id uuid not null,
  supersedes uuid,
  content json not null,
  content_hash text,
  subjects json,
  keep_until timestamptz,
  keep_days integer,
  trust text not null,
  attributed_to json not null,
  verified_by text,
  verified_at timestamptz,
  valid_from timestamptz,
  valid_until timestamptz,
  observed_at timestamptz,
  terms text collate "C" not null,
  embedding vector,
  created_at timestamptz not null,
  invalidated_at timestamptz,
  invalidated_by text,
  invalidation_reason text,
  primary key (tenant_id, fact_id, version)
) with (toast_tuple_target = 8160); -- keeps vectors inline, so that deleting one is a single row
call hide_from_statistics('memory_fact_revisions', 'content', 'content_hash', 'subjects', 'terms', 'embedding');

-- The facts and runs that a fact was written from. An erasure cuts the link as it sends the fact to review.
create table memory_fact_sources (
  tenant_id uuid not null,
  fact_id uuid not null,
  source_id uuid not null,
  primary key (tenant_id, fact_id, source_id)
);
create index on memory_fact_sources (tenant_id, source_id, fact_id);

create table memory_log_entries (
  tenant_id uuid not null,
  fact_id uuid not null,
  id uuid not null,
  action text not null,
  version integer not null,
  actor text not null,
  created_at timestamptz not null,
  primary key (tenant_id, fact_id, id)
);

-- Conversations

create table agent_conversations (
  tenant_id uuid not null,
  id uuid not null,
  agent_id text not null,
  agent_version text not null,
  participant_id text,
  title text,
  scope json,
  metadata json,
  opened_by text not null,
  turn_count integer not null default 0,
  message_count integer not null default 0,
  opened_at timestamptz not null,
  last_message_at timestamptz,
  closed_at timestamptz,
  unregistered_at timestamptz,
  -- The emptied row stays, so that a late write to the conversation is refused.
  erased_at timestamptz,
  primary key (tenant_id, id)
) with (fillfactor = 80);
call hide_from_statistics('agent_conversations', 'participant_id', 'title', 'scope', 'metadata');

create table conversation_messages (
  tenant_id uuid not null,
  conversation_id uuid not null,
  sequence integer not null,
  run_id uuid not null,
  role text not null,
  content json not null,
  terms text collate "C" not null,
  embedding vector,
  created_at timestamptz not null,
  primary key (tenant_id, conversation_id, sequence)
) with (toast_tuple_target = 8160);
create index on conversation_messages (tenant_id, run_id);
call hide_from_statistics('conversation_messages', 'content', 'terms', 'embedding');

-- Runs

create table kernel_runs (
  tenant_id uuid not null,
  id uuid not null,
  flow_id text not null,
  flow_version text not null,
  agent_id text,
  agent_version text,
  conversation_id uuid,
  -- The conversation was there before the run.
  joined_conversation boolean not null default false,
  parent_run_id uuid,
  root_run_id uuid,
  replay_of uuid,
  eval_run_id uuid,
  -- It has a parent, a child or a replay. Most runs have none, and need no tree walked.
  linked boolean not null,
  dry_run boolean not null,
  status text not null,
  failure_code text,
  lease_seconds integer not null,
  lease_until timestamptz,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  completed_at timestamptz,
  content_erased_at timestamptz,
  -- A purged run stays as ids alone while anything that outlives it must be found through it.
  purged_at timestamptz,
  primary key (tenant_id, id)
) with (fillfactor = 70);
create index on kernel_runs (tenant_id, root_run_id) where root_run_id is not null;
create index on kernel_runs (tenant_id, parent_run_id, id) where parent_run_id is not null;
create index on kernel_runs (tenant_id, replay_of) where replay_of is not null;
create index on kernel_runs (tenant_id, eval_run_id, id) where eval_run_id is not null;
-- The few runs that an erasure must look at more closely.
create index on kernel_runs (tenant_id, id) where linked or completed_at is null;
create index on kernel_runs (tenant_id, status, id) where completed_at is null;

create table kernel_run_contents (
  tenant_id uuid not null,
  run_id uuid not null,
  input json not null,
  output json,
  failure_message text,
  primary key (tenant_id, run_id)
);
call hide_from_statistics('kernel_run_contents', 'input', 'output', 'failure_message');

-- A row per recorded batch. The payloads are apart, so that an erasure deletes rows and rewrites none.
create table kernel_journal (
  tenant_id uuid not null,
  run_id uuid not null,
  last_sequence integer not null,
  entries json not null,
  created_at timestamptz not null,
  primary key (tenant_id, run_id, last_sequence)
);

create table kernel_journal_payloads (
  tenant_id uuid not null,
  run_id uuid not null,
  last_sequence integer not null,
  payload_count integer not null,
  payloads json not null,
  primary key (tenant_id, run_id, last_sequence)
);
call hide_from_statistics('kernel_journal_payloads', 'payloads');

create table agent_run_snapshots (
  tenant_id uuid not null,
  run_id uuid not null,
  id uuid not null,
  state json not null,
  created_at timestamptz not null,
  primary key (tenant_id, run_id, id)
);
call hide_from_statistics('agent_run_snapshots', 'state');

create table kernel_waitpoints (
  tenant_id uuid not null,
  run_id uuid not null,
  id uuid not null,
  node_id text,
  approval_id uuid,
  state json,
  value json,
  created_at timestamptz not null,
  resumed_at timestamptz,
  primary key (tenant_id, run_id, id)
);
call hide_from_statistics('kernel_waitpoints', 'state', 'value');

create table provenance_records (
  tenant_id uuid not null,
  run_id uuid not null,
  id uuid not null,
  dag json not null,
  created_at timestamptz not null,
  primary key (tenant_id, run_id, id)
);
call hide_from_statistics('provenance_records', 'dag');

create table hitl_approvals (
  tenant_id uuid not null,
  id uuid not null,
  -- Null on the review of a fact.
  run_id uuid,
  waitpoint_id uuid,
  fact_id uuid,
  subject_kind text not null,
  title text not null,
  subject_ref json,
  status text not null,
  requested_by text not null,
  decided_by text,
  decided_at timestamptz,
  rationale text,
  withdrawn_because text,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  primary key (tenant_id, id)
);
create index on hitl_approvals (tenant_id, run_id) where run_id is not null;
create index on hitl_approvals (tenant_id, fact_id) where fact_id is not null;
create index on hitl_approvals (tenant_id, id) where status = 'pending';
call hide_from_statistics('hitl_approvals', 'subject_ref', 'rationale');
