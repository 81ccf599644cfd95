# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import Model
from .policy_kind import PolicyKind


class Policy(Model):
    id: str
    tenant_id: str
    version: str
    kind: PolicyKind
    description: str | None = None
    spec: dict[str, Any]
    unregistered_at: datetime | None = None
