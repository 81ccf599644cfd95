# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .judged_subject import JudgedSubject


class JudgingRuleGroup(Model):
    subject: JudgedSubject
    open: int
    judged: int
    dismissed: int
    erased: int
    skipped_by_cap: int
