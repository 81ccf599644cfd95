# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .test_set import TestSet


class TestSetPage(Model):
    data: list[TestSet]
    has_more: bool
    next_cursor: str | None = None
    """Pass it back as `cursor` for the next page."""
