# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import Model
from .authz_outcome import AuthzOutcome


class AuthzDecision(Model):
    id: str
    tenant_id: str
    timestamp: datetime
    actor_subject: str
    action: str
    resource: str
    outcome: AuthzOutcome
    reason: str
    on_behalf_subject: str | None = None
    evidence: dict[str, Any] | None = None
    run_id: str | None = None
