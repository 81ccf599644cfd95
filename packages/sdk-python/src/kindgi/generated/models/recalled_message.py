# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .message import Message


class RecalledMessage(Model):
    conversation_id: str
    message: Message
    score: float
    """Higher is better."""
