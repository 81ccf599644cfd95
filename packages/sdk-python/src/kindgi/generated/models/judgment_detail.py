# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel
from .judged_run import JudgedRun
from .judgment import Judgment


class JudgmentDetail(Judgment, NullableModel):
    run: JudgedRun
    item_value: Any = None
    """What `item.pointer` selects in the output."""

    __nullable__ = frozenset({"item_value"})
