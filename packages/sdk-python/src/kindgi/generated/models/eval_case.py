# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel
from .eval_case_item import EvalCaseItem
from .judged_subject import JudgedSubject


class EvalCase(NullableModel):
    """An erased case has a null input and output, and no items."""

    case_id: str
    """The run that it was copied from."""
    subject: JudgedSubject
    input: Any
    output: Any
    items: list[EvalCaseItem]
    erased: bool | None = None

    __nullable__ = frozenset({"input", "output"})
