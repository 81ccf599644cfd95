# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .erasure_status import ErasureStatus


class OpenErasure(Model):
    id: str
    status: ErasureStatus
    last_error: str | None = None
    created_at: datetime
    deadline: datetime
    """One calendar month after `createdAt`."""
    overdue: bool
