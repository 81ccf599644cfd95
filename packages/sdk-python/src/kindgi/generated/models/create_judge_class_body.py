# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .judge_class_scope import JudgeClassScope


class CreateJudgeClassBody(Model):
    scope: JudgeClassScope
    name: str
    weight: float
    """What one of its judgments counts for in a test set."""
    description: str | None = None
