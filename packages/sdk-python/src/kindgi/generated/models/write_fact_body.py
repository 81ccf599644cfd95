# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import NullableModel
from .fact_origin import FactOrigin
from .fact_retention import FactRetention
from .fact_scope import FactScope
from .subject import Subject


class WriteFactBody(NullableModel):
    content: Any
    """Any JSON."""
    subjects: list[Subject] | None = None
    retention: FactRetention | None = None
    content_hash: str | None = None
    valid_from: datetime | None = None
    valid_until: datetime | None = None
    observed_at: datetime | None = None
    embedding: list[float] | None = None
    type: str
    scope: FactScope
    derived_from: list[str] | None = None
    """The facts that it was written from. It goes to review if one is erased."""
    generated_by: FactOrigin | None = None
    """The run that wrote it. It goes to review if that run is erased."""

    __nullable__ = frozenset({"content"})
