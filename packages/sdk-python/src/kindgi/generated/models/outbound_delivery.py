# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import NullableModel
from .delivery_event import DeliveryEvent
from .delivery_status import DeliveryStatus


class OutboundDelivery(NullableModel):
    delivery_id: str
    endpoint_id: str
    event: DeliveryEvent
    status: DeliveryStatus
    attempts: int
    created_at: datetime
    next_attempt_at: datetime | None
    last_attempt_at: datetime | None
    delivered_at: datetime | None
    last_response_status: int | None
    last_error: str | None

    __nullable__ = frozenset({
        "next_attempt_at",
        "last_attempt_at",
        "delivered_at",
        "last_response_status",
        "last_error",
    })
