# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .retention_domain import RetentionDomain


class RetentionPolicyConflict(Model):
    """Several policies for one domain. Unregister all but one."""

    domain: RetentionDomain
    policy_ids: list[str]
    applied_policy_id: str
