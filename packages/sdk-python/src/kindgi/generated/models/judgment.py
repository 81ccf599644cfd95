# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .judge import Judge
from .judged_item import JudgedItem
from .judged_subject import JudgedSubject
from .verdict import Verdict


class Judgment(Model):
    id: str
    tenant_id: str
    project_id: str
    run_id: str
    subject: JudgedSubject
    item: JudgedItem
    verdict: Verdict
    reason: str | None = None
    judge_class_id: str | None = None
    asserted_by: Judge
    participant_id: str | None = None
    created_at: datetime
