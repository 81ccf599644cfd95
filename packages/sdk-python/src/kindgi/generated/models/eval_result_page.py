# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .eval_result import EvalResult


class EvalResultPage(Model):
    data: list[EvalResult]
    has_more: bool
    next_cursor: str | None = None
    """Pass it back as `cursor` for the next page."""
