# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .webhook_signature import WebhookSignature
from .webhook_subject import WebhookSubject


class WebhookTrigger(Model):
    trigger_id: str
    webhook_id: str
    path: str
    """Where senders post."""
    flow_id: str
    flow_version: str
    signature: WebhookSignature
    delivery_id_header: str | None = None
    subject: WebhookSubject | None = None
    paused: bool
    secret: str | None = None
    """Only in the first answer to creating the trigger or rotating its secret."""
    created_at: datetime
    unregistered_at: datetime | None = None
