# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class UnregisterJudgmentResult(Model):
    judgment_id: str
    unregistered: bool
