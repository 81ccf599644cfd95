# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import Model
from .fact_scope import FactScope


class OpenConversationBody(Model):
    agent_id: str
    agent_version: str
    participant_id: str | None = None
    """The end user. An erasure finds the conversation by it."""
    title: str | None = None
    project_id: str | None = None
    scope: FactScope | None = None
    metadata: dict[str, Any] | None = None
