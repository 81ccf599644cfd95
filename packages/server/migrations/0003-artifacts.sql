create table artifacts (
  tenant_id uuid not null,
  id uuid not null,
  owner_run_id uuid,
  name text not null,
  content_type text not null,
  size integer not null,
  hash text not null,
  tags jsonb not null,
  created_by text not null,
  created_at timestamptz not null,
  deleted_at timestamptz,
  primary key (tenant_id, id)
);
create index on artifacts (tenant_id, owner_run_id) where owner_run_id is not null;
create index on artifacts (tenant_id, deleted_at, id) where deleted_at is not null;
call hide_from_statistics('artifacts', 'name', 'content_type', 'hash', 'tags');

-- A chunk fills one page and is never moved out of line, so a limit on a statement's rows also limits its bytes.
create table artifact_chunks (
  tenant_id uuid not null,
  artifact_id uuid not null,
  owner_run_id uuid,
  start integer not null,
  bytes bytea not null,
  primary key (tenant_id, artifact_id, start)
);
alter table artifact_chunks alter column bytes set storage plain;
create index on artifact_chunks (tenant_id, owner_run_id) where owner_run_id is not null;
call hide_from_statistics('artifact_chunks', 'bytes');
