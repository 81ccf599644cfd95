# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class EvalMetrics(Model):
    """Means over the scored cases that are not erased."""

    baseline: float | None = None
    candidate: float | None = None
