# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel


class EvalResult(NullableModel):
    case_id: str
    score: float | None = None
    output: Any = None
    note: str | None = None
    error: str | None = None
    erased: bool | None = None

    __nullable__ = frozenset({"output"})
