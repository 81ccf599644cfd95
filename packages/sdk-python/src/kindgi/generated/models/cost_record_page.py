# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .cost_record import CostRecord


class CostRecordPage(Model):
    data: list[CostRecord]
    has_more: bool
    next_cursor: str | None = None
    """Pass it back as `cursor` for the next page."""
