# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .retention_domain_sweep import RetentionDomainSweep
from .retention_policy_conflict import RetentionPolicyConflict


class RetentionSweepResult(Model):
    per_domain: list[RetentionDomainSweep]
    """Each domain that a policy or the limit purges."""
    total_purged: int
    conflicts: list[RetentionPolicyConflict] | None = None
