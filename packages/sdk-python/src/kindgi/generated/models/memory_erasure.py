# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .erasure_phase import ErasurePhase
from .erasure_selector import ErasureSelector
from .erasure_selector_kind import ErasureSelectorKind
from .erasure_status import ErasureStatus
from .erasure_wait import ErasureWait


class MemoryErasure(Model):
    id: str
    selector_kind: ErasureSelectorKind
    selector: ErasureSelector | None = None
    """Absent once the erasure has completed or failed."""
    status: ErasureStatus
    phase: ErasurePhase
    requested_by: str
    """`user:<id>` or `service:<id>`."""
    matchable: bool
    """Whether the ledger has a keyed hash, by which a replay finds the person."""
    counts: dict[str, int]
    """What each store has cleared so far."""
    attempts: int
    """Failed tries. Waiting is not one."""
    last_error: str | None = None
    """The code of the last failure, or `not-yet:<reason>` during a wait."""
    waiting_on: ErasureWait | None = None
    forced: bool | None = None
    """An admin ended its wait."""
    settle_rounds_capped: bool | None = None
    """A run began after the erasure had settled, and was cancelled with no wait."""
    created_at: datetime
    started_at: datetime | None = None
    completed_at: datetime | None = None
    replayed_at: datetime | None = None
    scrubbed_at: datetime | None = None
    """Since when the erased bytes are also gone from the database's live files."""
