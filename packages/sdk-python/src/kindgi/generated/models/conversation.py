# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import Model
from .conversation_status import ConversationStatus


class Conversation(Model):
    id: str
    tenant_id: str
    project_id: str | None = None
    agent_id: str
    agent_version: str
    title: str
    scope: dict[str, Any]
    metadata: dict[str, Any] | None = None
    participant_id: str | None = None
    status: ConversationStatus
    turn_count: int
    opened_by: str | None = None
    opened_at: datetime
    last_message_at: datetime | None = None
    closed_at: datetime | None = None
    unregistered_at: datetime | None = None
