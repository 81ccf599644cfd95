# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model
from .delivery_status import DeliveryStatus


class DeliveryRecord(Model):
    """A webhook that your app sent about the run. An erasure clears `lastError`."""

    type: Literal["delivery"] | str = "delivery"
    endpoint_id: str
    status: DeliveryStatus
    event_type: str | None = None
    """`run.finished` unless given."""
    attempts: int | None = None
    """1 unless given."""
    last_response_status: int | None = None
    last_error: str | None = None
