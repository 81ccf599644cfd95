# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .open_erasure import OpenErasure
from .scrub_state import ScrubState


class DoctorReport(Model):
    replayable: bool
    """There is a ledger key, so an erasure can be repeated after a restore."""
    ledgered: bool
    """Erasures go into a ledger outside the database, which is replayed with no manual
    step.
    """
    ledger_problem: str | None = None
    """What is wrong with the ledger's folder."""
    signed: bool
    """There is a key to sign receipts and exports with."""
    compliance: bool
    """Audit events are classified and purged."""
    sweep_scheduled: bool
    """Deleted records are purged on a schedule."""
    scrub: ScrubState
    open_erasures: int
    """Erasures that have not completed, failed ones included."""
    longest_open: list[OpenErasure]
    """The ten oldest of them, oldest first."""
    purge_backlog: int
    """Records past their grace period that a sweep has yet to purge."""
