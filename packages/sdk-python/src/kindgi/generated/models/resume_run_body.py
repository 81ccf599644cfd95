# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel


class ResumeRunBody(NullableModel):
    waitpoint_id: str | None = None
    """Resume only if the run still waits here."""
    value: Any = None

    __nullable__ = frozenset({"value"})
