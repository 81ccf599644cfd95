# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model
from .approval import Approval
from .approval_decision import ApprovalDecision


class CompleteApprovalResult(Model):
    kind: Literal["terminal"] | str
    approval: Approval
    decision: ApprovalDecision
    waitpoint_resolved: bool
