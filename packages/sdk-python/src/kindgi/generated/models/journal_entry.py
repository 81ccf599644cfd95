# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import NullableModel


class JournalEntry(NullableModel):
    sequence: int
    kind: str
    node_id: str | None = None
    payload: Any = None
    timestamp: datetime

    __nullable__ = frozenset({"payload"})
