# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Literal
from kindgi._core.model import Model
from .eval_candidate import EvalCandidate
from .eval_run_result import EvalRunResult
from .eval_run_status import EvalRunStatus


class EvalRun(Model):
    run_id: str
    tenant_id: str
    suite_id: str
    suite_version: str
    kind: Literal["judged"] | str
    candidate: EvalCandidate | None = None
    status: EvalRunStatus
    dry_run: bool
    started_at: datetime
    completed_at: datetime | None = None
    result: EvalRunResult | None = None
