# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class RetentionSweepDomainBody(Model):
    max_per_domain: int | None = None
    """500 unless given."""
