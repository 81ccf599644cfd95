# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class WebhookReceipt(Model):
    fire_id: str | None = None
    duplicate: bool | None = None
    skipped: Literal["paused"] | str | None = None
