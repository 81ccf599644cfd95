# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import Model


class DeliveryEvent(Model):
    id: str
    type: str
    created_at: datetime
    data: dict[str, Any]
