# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from datetime import datetime
from typing import Any
from kindgi._core.model import NullableModel


class ProvenanceNode(NullableModel):
    id: str
    kind: str
    timestamp: datetime
    actor: Any = None
    content_hash: str | None = None
    content_ref: str | None = None
    attributes: dict[str, Any] | None = None

    __nullable__ = frozenset({"actor"})
