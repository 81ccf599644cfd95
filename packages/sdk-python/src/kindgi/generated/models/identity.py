# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class Identity(Model):
    tenant_id: str
    scopes: list[str]
    tenant_admin: bool | None = None
    actor: str | None = None
    user_id: str | None = None
