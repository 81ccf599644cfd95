-- Both tables name their key by its hash and not its id, so that replacing the first admin token's
-- secret ends what was opened with the old one.
create table console_sessions (
  tenant_id uuid not null,
  secret_hash bytea not null unique,
  key_hash bytea not null,
  expires_at timestamptz not null,
  primary key (tenant_id, secret_hash)
);

create table console_sign_in_links (
  tenant_id uuid not null,
  secret_hash bytea not null unique,
  key_hash bytea not null,
  expires_at timestamptz not null,
  primary key (tenant_id, secret_hash)
);
