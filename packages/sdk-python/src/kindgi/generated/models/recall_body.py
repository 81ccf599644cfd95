# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class RecallBody(Model):
    query: str | None = None
    embedding: list[float] | None = None
    participant_id: str | None = None
    """Search this person's conversations only."""
    limit: int | None = None
    """25 unless given."""
