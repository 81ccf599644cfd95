# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Literal
from kindgi._core.model import Model


class TestSet(Model):
    suite_id: str
    version: str
    kind: Literal["judged"] | str
    case_count: int
    truncated: bool
    """There were more judged runs than `maxCases`."""
    created_at: datetime | None = None
