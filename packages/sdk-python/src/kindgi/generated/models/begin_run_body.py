# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel
from .subject import Subject


class BeginRunBody(NullableModel):
    """Give `agent` or `flow`. The name need not be registered."""

    agent: str | None = None
    agent_version: str | None = None
    flow: str | None = None
    flow_version: str | None = None
    input: Any
    """Any JSON."""
    conversation_id: str | None = None
    participant_id: str | None = None
    """The end user whom it serves. In a conversation, it must be that conversation's."""
    subjects: list[Subject] | None = None
    """Other people whom it is about."""
    parent_run_id: str | None = None
    replay_of: str | None = None
    eval_run_id: str | None = None
    project_id: str | None = None
    dry_run: bool | None = None
    lease_seconds: int | None = None
    """300 unless given."""

    __nullable__ = frozenset({"input"})
