# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model


class FactRetention(Model):
    keep_until: datetime | None = None
    keep_days: int | None = None
    """Counted from the first write. With `keepUntil`, the earlier applies."""
    legal_hold: bool | None = None
