# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import Model
from .policy_kind import PolicyKind


class PublishPolicyBody(Model):
    id: str
    version: str
    kind: PolicyKind
    spec: dict[str, Any]
    """For `retention`, a RetentionPolicySpec, bare or as `{ v: 1, doc }`. It is given back
    as it was sent.
    """
    description: str | None = None
    tenant_id: str | None = None
