# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel
from .approval_decision import ApprovalDecision
from .run import Run


class ResumedRun(Run, NullableModel):
    input: Any = None
    """What the run began with."""
    state: Any = None
    """What it saved when it was suspended."""
    value: Any = None
    """The value given to `resume`, or else with the decision."""
    decision: ApprovalDecision | None = None

    __nullable__ = frozenset({"output", "input", "state", "value"})
