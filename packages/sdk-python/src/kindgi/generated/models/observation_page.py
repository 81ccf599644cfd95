# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .observation import Observation


class ObservationPage(Model):
    data: list[Observation]
    has_more: bool
    next_cursor: str | None = None
    """Pass it back as `cursor` for the next page."""
