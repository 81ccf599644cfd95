# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .webhook_signature import WebhookSignature
from .webhook_subject import WebhookSubject


class CreateWebhookTriggerBody(Model):
    flow_id: str
    flow_version: str
    signature: WebhookSignature | None = None
    delivery_id_header: str | None = None
    """The header that tells one delivery from another. Without it, the body's bytes do."""
    subject: WebhookSubject | None = None
    project_id: str | None = None
