# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .retention_domain import RetentionDomain


class RetentionSweepBody(Model):
    domain: RetentionDomain | None = None
    """Every domain unless given."""
    max_per_domain: int | None = None
    """500 unless given."""
