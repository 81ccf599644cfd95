# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .eval_result_input import EvalResultInput


class RecordEvalResultsBody(Model):
    results: list[EvalResultInput]
