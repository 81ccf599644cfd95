# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import NullableModel
from .fact_retention import FactRetention
from .subject import Subject


class SupersedeFactBody(NullableModel):
    content: Any
    """Any JSON."""
    subjects: list[Subject] | None = None
    retention: FactRetention | None = None
    content_hash: str | None = None
    valid_from: datetime | None = None
    valid_until: datetime | None = None
    observed_at: datetime | None = None
    embedding: list[float] | None = None
    expect_version: int | None = None

    __nullable__ = frozenset({"content"})
