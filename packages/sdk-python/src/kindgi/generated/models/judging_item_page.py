# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .judging_item import JudgingItem


class JudgingItemPage(Model):
    data: list[JudgingItem]
    total: int
    """How many items the filters match."""
    has_more: bool
    next_cursor: str | None = None
    """Pass it back as `cursor` for the next page."""
