# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class CreatedTenant(Model):
    tenant_id: str
    token: str | None = None
    """The secret. A repeat under the same idempotency key leaves it out."""
