# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .eval_case_reason import EvalCaseReason


class EvalCaseItem(Model):
    key: str
    yes: int
    no: int
    yes_weight: float
    total_weight: float
    reasons: list[EvalCaseReason]
