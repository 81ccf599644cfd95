# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .eval_case_score import EvalCaseScore
from .eval_summary import EvalSummary


class EvalRunResult(Model):
    summary: EvalSummary
    per_case: list[EvalCaseScore]
