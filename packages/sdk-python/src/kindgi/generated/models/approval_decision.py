# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .approval_verdict import ApprovalVerdict


class ApprovalDecision(Model):
    id: str | None = None
    approval_id: str | None = None
    decision: ApprovalVerdict
    reviewer_id: str
    reviewer_role_at_decision: str
    decided_by: str | None = None
    decided_at: datetime
    rationale: str | None = None
