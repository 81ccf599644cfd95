# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .judging_class_count import JudgingClassCount


class JudgingProgress(Model):
    total: int
    by_class: list[JudgingClassCount]
