# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import NullableModel
from .run_agent import RunAgent
from .run_failure import RunFailure
from .run_status import RunStatus
from .run_trigger import RunTrigger


class Run(NullableModel):
    id: str
    tenant_id: str
    project_id: str | None = None
    flow_id: str
    """`agent.turn` for an agent's run."""
    flow_version: str
    agent: RunAgent | None = None
    trigger: RunTrigger | None = None
    status: RunStatus
    dry_run: bool
    parent_run_id: str | None = None
    replay_of: str | None = None
    eval_run_id: str | None = None
    output: Any = None
    failure_message: str | None = None
    failure: RunFailure | None = None
    created_at: datetime
    updated_at: datetime
    completed_at: datetime | None = None
    content_erased_at: datetime | None = None
    """When an erasure took its input, output and records."""

    __nullable__ = frozenset({"output"})
