# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .retention_domain import RetentionDomain
from .retention_policy_conflict import RetentionPolicyConflict
from .retention_scheduled_item import RetentionScheduledItem


class RetentionScheduledPage(Model):
    data: list[RetentionScheduledItem]
    domains_missing_adapter: list[RetentionDomain]
    """Domains that a policy covers and the server can't purge."""
    unpoliced_domains: list[RetentionDomain]
    """Domains with no policy and no limit. Their deleted records are kept."""
    has_more: bool
    next_cursor: str | None = None
    """Pass it back as `cursor` for the next page."""
    conflicts: list[RetentionPolicyConflict] | None = None
