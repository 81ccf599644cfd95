# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .unmatched_erasure import UnmatchedErasure


class ReplayErasuresResult(Model):
    replayed: list[str]
    """These matched records, and are running again."""
    restored: list[str]
    """These are in the ledger, with nothing left to clear."""
    unmatched: list[UnmatchedErasure]
    """These could not be checked, so their people may still be stored."""
