# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .retention_domain import RetentionDomain


class RetentionScheduledItem(Model):
    domain: RetentionDomain
    id: str
    label: str | None = None
    """The name and version that it was registered under."""
    unregistered_at: datetime
    """When it was deleted or expired, or when a run finished."""
    purge_at: datetime
    past_grace: bool
    """A sweep would purge it now."""
    policy_id: str | None = None
    policy_version: str | None = None
    grace_seconds: int
    limit_applied: bool | None = None
    """The server's limit decides, and `graceSeconds` is that limit."""
    waits_for_dependants: bool | None = None
    """An org that stays while it has environment values, secrets or MCP endpoints."""
