# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any, Literal
from kindgi._core.model import NullableModel


class SnapshotRecord(NullableModel):
    type: Literal["snapshot"] | str = "snapshot"
    state: Any

    __nullable__ = frozenset({"state"})
