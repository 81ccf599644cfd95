# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any, Literal
from kindgi._core.model import NullableModel
from .fact_author import FactAuthor
from .fact_origin import FactOrigin
from .fact_retention import FactRetention
from .fact_scope import FactScope
from .subject import Subject


class Fact(NullableModel):
    id: str
    type: str
    version: int
    scope: FactScope
    content: Any = None
    """Any JSON."""
    content_hash: str | None = None
    size: int | None = None
    """Bytes of `content` as JSON."""
    subjects: list[Subject] | None = None
    retention: FactRetention | None = None
    expires_at: datetime | None = None
    revision_id: str | None = None
    """Absent on the first revision, whose id is the fact's."""
    supersedes: str | None = None
    trust: Literal["asserted", "unverified", "verified"] | str | None = None
    verified_by: str | None = None
    verified_at: datetime | None = None
    attributed_to: FactAuthor | None = None
    generated_by: FactOrigin | None = None
    derived_from: list[str] | None = None
    review: Literal["pending"] | str | None = None
    valid_from: datetime | None = None
    valid_until: datetime | None = None
    observed_at: datetime | None = None
    invalidated_at: datetime | None = None
    invalidated_by: str | None = None
    invalidation_reason: Literal["superseded", "deleted", "erased", "expired"] | str | None = None
    created_at: datetime
    updated_at: datetime | None = None

    __nullable__ = frozenset({"content"})
