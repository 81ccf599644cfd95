# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .eval_candidate import EvalCandidate
from .eval_metrics import EvalMetrics
from .eval_run_status import EvalRunStatus
from .eval_suite_ref import EvalSuiteRef


class EvalSummary(Model):
    eval_run_id: str
    status: EvalRunStatus
    completed_at: datetime
    suite: EvalSuiteRef
    candidate: EvalCandidate
    cases: int
    """The test set's cases that are not erased."""
    errors: int
    """Those whose result is an error."""
    stopped: int
    """Those with no result."""
    erased: int | None = None
    """The erased cases, which no other figure includes. Absent at zero."""
    metrics: EvalMetrics
