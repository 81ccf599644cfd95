# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .judge_class_scope import JudgeClassScope


class JudgeClass(Model):
    id: str
    tenant_id: str
    scope: JudgeClassScope
    name: str
    weight: float
    description: str | None = None
    created_at: datetime
    updated_at: datetime
    unregistered_at: datetime | None = None
