# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any, Literal
from kindgi._core.model import NullableModel
from .message_role import MessageRole


class MessageRecord(NullableModel):
    """A message of the run's conversation."""

    type: Literal["message"] | str = "message"
    role: MessageRole
    content: Any
    """Text or an object."""
    embedding: list[float] | None = None

    __nullable__ = frozenset({"content"})
