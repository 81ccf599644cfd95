# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import Model
from .observation_status import ObservationStatus
from .observed_run import ObservedRun


class Observation(Model):
    id: str
    tenant_id: str
    supervisor_id: str
    agent_id: str
    agent_version: str
    conversation_id: str
    turn_number: int
    """How many turns the conversation had when this was recorded."""
    status: ObservationStatus
    violations: list[dict[str, Any]]
    failure_code: str | None = None
    failure_detail: str | None = None
    duration_ms: int
    """From the run's start to this record."""
    cost_usd: str
    """The sum of the run's model calls, as a decimal."""
    provenance_ref: ObservedRun | None = None
    observed_at: datetime
