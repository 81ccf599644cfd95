# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .webhook_fire import WebhookFire


class WebhookFirePage(Model):
    data: list[WebhookFire]
    has_more: bool
    next_cursor: str | None = None
    """Pass it back as `cursor` for the next page."""
