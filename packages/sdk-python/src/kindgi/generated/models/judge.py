# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class Judge(Model):
    """Whose API key sent the judgment."""

    kind: Literal["user", "service"] | str
    id: str
