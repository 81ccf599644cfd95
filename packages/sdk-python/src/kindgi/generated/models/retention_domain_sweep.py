# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .retention_domain import RetentionDomain


class RetentionDomainSweep(Model):
    domain: RetentionDomain
    purged: int
    remaining: int
    """Records that are still due, the failed ones among them. Above 10,000 it is counted
    once a minute, less what has been purged since.
    """
    failed: int | None = None
    """Records whose purge failed. Each has a `retention:purge` audit event."""
    policy_id: str | None = None
    limit_applied: bool | None = None
    missing_adapter: bool | None = None
