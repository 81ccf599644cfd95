# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Literal
from kindgi._core.model import Model
from .model_call_error import ModelCallError
from .model_usage import ModelUsage


class CostRecord(Model):
    id: str
    tenant_id: str
    category: str
    quantity: float
    unit: str
    run_id: str | None = None
    conversation_id: str | None = None
    agent_id: str | None = None
    provider_id: str | None = None
    model: str | None = None
    cost_usd: float | None = None
    status: Literal["ok", "failed"] | str | None = None
    usage: ModelUsage | None = None
    error: ModelCallError | None = None
    occurred_at: datetime
