# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .judged_item import JudgedItem
from .verdict import Verdict


class CreateJudgmentBody(Model):
    run_id: str
    item: JudgedItem
    verdict: Verdict
    reason: str | None = None
    judge_class_id: str | None = None
    participant_id: str | None = None
    """The end user who judged."""
