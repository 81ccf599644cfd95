-- Every request writes an event, so one index serves all lists and the purge: they read it a kind at a time.
create index on audit_events (tenant_id, kind, occurred_at, id);
-- Denials are few among the access decisions, and are what people look for.
create index on audit_events (tenant_id, kind, occurred_at, id) where outcome = 'denied';
