# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class ScrubObstacle(Model):
    """Something that keeps erased bytes in the database's files."""

    code: Literal["old-snapshot", "table-busy", "missing-right", "replication-slot", "wal-recycling", "wal-kept"] | str
    message: str
    remedy: str
