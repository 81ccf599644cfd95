# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from kindgi._core.model import Model
from .principal import Principal
from .token_role import TokenRole


class MintTokenBody(Model):
    role: TokenRole | None = None
    """`member` unless given."""
    for_: Principal | None = None
    """Whom the key acts as. The caller unless given."""
    label: str | None = None
    expires_at: datetime | None = None
