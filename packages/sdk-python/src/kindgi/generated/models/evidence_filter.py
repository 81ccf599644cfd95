# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model


class EvidenceFilter(Model):
    kind: str | None = None
    run_id: str | None = None
    agent_id: str | None = None
    flow_id: str | None = None
    from_: datetime | None = None
    """Inclusive."""
    to: datetime | None = None
    """Inclusive."""
