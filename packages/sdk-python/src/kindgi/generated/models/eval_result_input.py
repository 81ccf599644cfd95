# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel


class EvalResultInput(NullableModel):
    """Give `score` or `error`. The text is erased with this case's run, so it must not
    quote other cases.
    """

    case_id: str
    score: float | None = None
    """How good the answer was, from 0 to 1."""
    output: Any = None
    """The candidate's answer."""
    note: str | None = None
    error: str | None = None

    __nullable__ = frozenset({"output"})
