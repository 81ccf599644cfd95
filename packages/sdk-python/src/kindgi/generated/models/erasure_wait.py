# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model


class ErasureWait(Model):
    """The shared flow that an erasure waits, or waited, for."""

    run_id: str
    until: datetime | None = None
    """When the erasure stops waiting and cancels the run."""
