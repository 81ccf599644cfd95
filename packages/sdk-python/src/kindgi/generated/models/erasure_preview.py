# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class ErasurePreview(Model):
    counts: dict[str, int]
    """The counts that the erasure would report, if every unfinished run had to be
    cancelled.
    """
    held_fact_ids: list[str]
    """Facts under legal hold. While there are any, the erasure is refused."""
    review_fact_ids: list[str]
    """Facts written from the erased words, which would be hidden and sent to review."""
    shared_run_ids: list[str]
    """The roots of flows that also serve someone else. The erasure waits for an unfinished
    one.
    """
