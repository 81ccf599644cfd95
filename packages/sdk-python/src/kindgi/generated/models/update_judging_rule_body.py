# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class UpdateJudgingRuleBody(Model):
    sample: float | None = None
    max_open: int | None = None
    enabled: bool | None = None
