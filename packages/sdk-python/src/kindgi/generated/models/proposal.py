# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model


class Proposal(Model):
    id: str
    suite_id: str
    suite_version: str
    draft: str
    hypothesis: str
    quotes_cut: int
    """How many passages were cut from the hypothesis."""
    created_by: str
    created_at: datetime
