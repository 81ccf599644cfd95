# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any, Literal
from kindgi._core.model import NullableModel


class JournalRecord(NullableModel):
    """A step of the run. `kind` and `nodeId` outlive an erasure, so keep people's words in
    `payload`.
    """

    type: Literal["journal"] | str = "journal"
    kind: str
    """The server writes the `run.*` and `wait.*` kinds itself."""
    node_id: str | None = None
    payload: Any = None

    __nullable__ = frozenset({"payload"})
