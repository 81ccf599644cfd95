# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import NullableModel
from .judged_subject import JudgedSubject


class JudgedRun(NullableModel):
    """The copy of a judged run. Its input and output are null once the run is erased."""

    run_id: str
    subject: JudgedSubject
    input: Any
    output: Any
    captured_at: datetime

    __nullable__ = frozenset({"input", "output"})
