# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Literal
from kindgi._core.model import Model


class MemoryLogEntry(Model):
    id: str
    action: Literal["write", "supersede", "verify", "delete", "hold", "release"] | str
    version: int
    actor: str
    created_at: datetime
