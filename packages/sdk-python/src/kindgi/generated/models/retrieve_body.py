# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model
from .fact_scope import FactScope


class RetrieveBody(Model):
    mode: Literal["list", "keyword", "semantic", "both"] | str
    query: str | None = None
    embedding: list[float] | None = None
    type: str | None = None
    scope: FactScope | None = None
    limit: int | None = None
    """25 unless given."""
