# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any, Literal
from kindgi._core.model import Model
from .observation_status import ObservationStatus


class ObservationRecord(Model):
    """How an agent's turn went. An erasure clears `failureDetail` and `violations`."""

    type: Literal["observation"] | str = "observation"
    status: ObservationStatus
    failure_code: str | None = None
    failure_detail: str | None = None
    violations: list[dict[str, Any]] | None = None
    supervisor_id: str | None = None
    """What observed the turn. `app` unless given."""
