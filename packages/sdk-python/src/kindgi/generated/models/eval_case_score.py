# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class EvalCaseScore(Model):
    case_id: str
    baseline: float | None = None
    """The weighted share of `yes` in the case's judgments."""
    score: float | None = None
    failed: bool | None = None
    erased: bool | None = None
