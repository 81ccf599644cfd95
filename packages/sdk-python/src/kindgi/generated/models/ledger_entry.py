# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .erasure_selector_kind import ErasureSelectorKind
from .erasure_status import ErasureStatus


class LedgerEntry(Model):
    id: str
    selector_kind: ErasureSelectorKind
    selector_hmac: str | None = None
    """HMAC-SHA256 of the selector, under the tenant's ledger key."""
    key_id: str | None = None
    """Names the ledger key that made the hash."""
    requested_by: str
    status: ErasureStatus
    created_at: datetime
    completed_at: datetime | None = None
