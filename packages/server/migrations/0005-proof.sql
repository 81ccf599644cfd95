alter table erasures
  -- What the ledger is known to hold of it: 0 nothing, 1 its start, 2 its completion.
  add column ledger_stage smallint not null default 0,
  -- The scrub that last took it on.
  add column scrub_id uuid,
  add column scrubbed_at timestamptz;
create index on erasures (tenant_id, selector_hmac) where selector_hmac is not null;
create index on erasures (tenant_id) where status = 'completed' and scrubbed_at is null;
create index on erasures (key_id, tenant_id, id) where ledger_stage < 1 + (completed_at is not null)::int;

-- This database has every entry of the file's first `bytes`. A restore takes the bookmarks back with the erasures.
create table ledger_bookmarks (
  file text primary key,
  bytes bigint not null,
  lines bigint not null,
  ending text not null
);

-- Tables whose files hold deleted words. `scrub_id` is set once a scrub has taken the debt on.
create table scrub_debts (
  id bigint generated always as identity primary key,
  table_name text not null,
  scrub_id uuid
);
create index on scrub_debts (table_name);

-- The debt commits with the delete. Nothing is unique or updated here, so no deleter waits for another, and once a
-- debt is noted the later ones only read it. The counter leaves out statements that found no row.
create function owe_scrub() returns trigger language plpgsql as $$
begin
  if tg_level = 'ROW' or pg_stat_get_xact_tuples_deleted(tg_relid) > 0 or current_setting('track_counts') = 'off' then
    insert into scrub_debts (table_name) select tg_table_name
    where not exists (select from scrub_debts where table_name = tg_table_name::text collate "default" and scrub_id is null);
  end if;
  return null;
end $$;
