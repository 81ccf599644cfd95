-- Policies

create table policies (
  tenant_id uuid not null,
  id uuid not null,
  policy_id text collate "C" not null,
  version text collate "C" not null,
  kind text not null,
  -- The domain of a retention policy. Null for other kinds.
  domain text,
  grace_seconds bigint,
  description text,
  spec json not null,
  created_at timestamptz not null,
  unregistered_at timestamptz,
  primary key (tenant_id, id),
  unique (tenant_id, policy_id, version)
);
create index on policies (tenant_id, unregistered_at, id) where unregistered_at is not null;

-- Registry

create table registry_entries (
  tenant_id uuid not null,
  id uuid not null,
  domain text collate "C" not null,
  name text collate "C" not null,
  -- Empty in a domain that has no versions.
  version text collate "C" not null,
  org_name text,
  -- The org's own row, since its name may be registered again.
  org_entry_id uuid,
  spec json not null,
  created_at timestamptz not null,
  unregistered_at timestamptz,
  primary key (tenant_id, id)
);
create unique index on registry_entries (tenant_id, domain, name, version) where unregistered_at is null;
create index on registry_entries (tenant_id, domain, unregistered_at, id) where unregistered_at is not null;
create index on registry_entries (tenant_id, org_entry_id) where org_entry_id is not null;

-- Retention. Each of these indexes holds only the records whose life has an end.

create index on kernel_runs (tenant_id, completed_at, id) where completed_at is not null and purged_at is null;
-- With the two columns included, the backlog is counted from the index alone.
create index on memory_facts (tenant_id, least(deleted_at, expires_at), id) include (deleted_at, expires_at)
  where least(deleted_at, expires_at) is not null and purged_at is null and not legal_hold;
create index on agent_conversations (tenant_id, unregistered_at, id) where unregistered_at is not null and erased_at is null;
create index on api_keys (tenant_id, least(revoked_at, expires_at), id) where least(revoked_at, expires_at) is not null;

-- Tells whether a tree has a run left, without reading the purged ones.
create index on kernel_runs (tenant_id, root_run_id) where root_run_id is not null and purged_at is null;

-- Purged runs, facts and conversations whose ties an erasure still needs. A tree of runs is listed by its root.
create table purge_leftovers (
  tenant_id uuid not null,
  anchor text collate "C" not null,
  anchor_id uuid not null,
  primary key (tenant_id, anchor, anchor_id)
);

-- Where the last request stopped in a large backlog, and how much was left.
create table purge_bookmarks (
  tenant_id uuid not null,
  domain text collate "C" not null,
  grace_seconds bigint not null,
  remaining bigint not null,
  counted_at timestamptz not null,
  reached json not null,
  primary key (tenant_id, domain)
);

-- How far the replicas have got with the work that they share.
create table retention_progress (
  job text primary key,
  state json not null default '{}',
  holder uuid,
  held_until timestamptz
);
insert into retention_progress (job) values ('rounds'), ('leftovers');
