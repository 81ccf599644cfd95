# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Literal
from kindgi._core.model import Model


class WebhookFire(Model):
    fire_id: str
    trigger_id: str
    fired_at: datetime
    outcome: Literal["pending", "started", "skipped", "refused", "failed"] | str
    run_id: str | None = None
    detail: str | None = None
    """Why it was skipped or refused."""
    duplicates: int | None = None
    """How often it came again."""
