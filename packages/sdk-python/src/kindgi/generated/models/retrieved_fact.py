# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .fact import Fact


class RetrievedFact(Model):
    fact: Fact
    score: float | None = None
    """Higher is better. Absent in `list` mode."""
