# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model
from .model_call_error import ModelCallError
from .model_usage import ModelUsage


class ModelCallRecord(Model):
    """A call to a model. An erasure clears `error`, and the rest stays for good."""

    type: Literal["model-call"] | str = "model-call"
    model: str
    cost_usd: float
    provider_id: str | None = None
    usage: ModelUsage | None = None
    error: ModelCallError | None = None
