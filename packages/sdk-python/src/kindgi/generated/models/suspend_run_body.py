# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import NullableModel
from .approval_request import ApprovalRequest


class SuspendRunBody(NullableModel):
    node_id: str | None = None
    state: Any = None
    """Given back on resume."""
    approval: ApprovalRequest | None = None

    __nullable__ = frozenset({"state"})
