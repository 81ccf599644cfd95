# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class JudgingClassCount(Model):
    judge_class_id: str
    count: int
