# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .principal import Principal
from .token_role import TokenRole


class ApiToken(Model):
    token_id: str
    role: TokenRole
    capabilities: list[str]
    principal: Principal | None = None
    label: str | None = None
    created_by: str | None = None
    created_at: datetime
    expires_at: datetime | None = None
    revoked_at: datetime | None = None
