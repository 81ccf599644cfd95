# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .judging_match import JudgingMatch


class JudgingRule(Model):
    rule_id: str
    project_id: str
    version: int
    name: str
    when: JudgingMatch
    sample: float
    max_open: int | None = None
    judge_class_id: str | None = None
    enabled: bool
    created_at: datetime
