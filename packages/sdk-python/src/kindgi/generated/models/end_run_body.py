# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any, Literal
from kindgi._core.model import NullableModel
from .run_record import RunRecord


class EndRunBody(NullableModel):
    status: Literal["completed", "failed"] | str
    output: Any = None
    failure_message: str | None = None
    records: list[RunRecord] | None = None

    __nullable__ = frozenset({"output"})
