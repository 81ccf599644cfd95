# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any, Literal
from kindgi._core.model import Model
from .approval_decision import ApprovalDecision
from .approval_status import ApprovalStatus
from .run_ref import RunRef


class Approval(Model):
    id: str
    tenant_id: str
    subject_kind: str
    """`memory-fact` for the review of a fact that was written from erased words."""
    subject_ref: dict[str, Any]
    """What is to be decided. Empty once erased."""
    title: str | None = None
    required_role: Literal["standard", "senior", "admin"] | str
    status: ApprovalStatus
    provenance_ref: RunRef | None = None
    wait_token_id: str | None = None
    requested_by: str | None = None
    decision: ApprovalDecision | None = None
    withdrawn_because: Literal["run-cancelled", "run-ended"] | str | None = None
    created_at: datetime
    updated_at: datetime
    decided_at: datetime | None = None
