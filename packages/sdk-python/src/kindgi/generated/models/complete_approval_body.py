# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel
from .approval_verdict import ApprovalVerdict


class CompleteApprovalBody(NullableModel):
    decision: ApprovalVerdict
    rationale: str | None = None
    value: Any = None
    """Given to the run when it resumes."""

    __nullable__ = frozenset({"value"})
