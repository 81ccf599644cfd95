# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .judging_match import JudgingMatch


class CreateJudgingRuleBody(Model):
    name: str
    when: JudgingMatch | None = None
    sample: float | None = None
    """The share of matching runs to take. 1 unless given."""
    max_open: int | None = None
    """With this many of its items open, it skips runs."""
    judge_class_id: str | None = None
    """The class whose judgment closes its items. Any judgment unless given."""
    enabled: bool | None = None
