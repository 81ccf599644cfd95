# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import Model
from .audit_outcome import AuditOutcome


class CreateAuditEventBody(Model):
    kind: str
    outcome: AuditOutcome | None = None
    run_id: str | None = None
    participant_id: str | None = None
    """Lets this person's erasure find the event. No answer shows it."""
    evidence: dict[str, Any] | None = None
    """64 KiB at most. An erasure of the run or the participant clears it."""
