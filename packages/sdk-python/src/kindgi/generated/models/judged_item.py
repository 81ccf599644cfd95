# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class JudgedItem(Model):
    """A part of a run's output. `key` outlives an erasure, so keep people's words out of
    it.
    """

    key: str
    pointer: str | None = None
    """A JSON Pointer to the item in the output."""
    rank: int | None = None
