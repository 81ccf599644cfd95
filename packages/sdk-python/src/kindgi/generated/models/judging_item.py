# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .judging_actions import JudgingActions
from .judging_progress import JudgingProgress
from .judging_rule_ref import JudgingRuleRef
from .judging_state import JudgingState
from .run_status import RunStatus


class JudgingItem(Model):
    run_id: str
    project_id: str
    flow_id: str
    agent_id: str | None = None
    agent_version: str | None = None
    run_status: RunStatus
    completed_at: datetime
    rules: list[JudgingRuleRef]
    wanted_class_ids: list[str]
    """It closes as `judged` once each of these has judged the run."""
    any_judgment: bool
    """One of its rules asks for no class."""
    progress: JudgingProgress
    state: JudgingState
    can: JudgingActions
    added_at: datetime
    closed_at: datetime | None = None
    closed_by: str | None = None
    reason: str | None = None
