# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .verdict import Verdict


class EvalCaseReason(Model):
    verdict: Verdict
    reason: str
