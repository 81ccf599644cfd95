# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .judging_rule import JudgingRule


class JudgingRulePage(Model):
    data: list[JudgingRule]
    has_more: bool
    next_cursor: str | None = None
    """Pass it back as `cursor` for the next page."""
