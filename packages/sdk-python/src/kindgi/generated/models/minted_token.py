# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from .api_token import ApiToken


class MintedToken(ApiToken):
    token: str | None = None
    """The secret. A repeat under the same idempotency key leaves it out."""
