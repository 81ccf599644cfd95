# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import NullableModel
from .message_role import MessageRole


class Message(NullableModel):
    sequence: int
    role: MessageRole
    content: Any
    """Text or an object."""
    run_id: str | None = None
    created_at: datetime

    __nullable__ = frozenset({"content"})
