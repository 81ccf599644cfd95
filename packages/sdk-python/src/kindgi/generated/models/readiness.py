# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class Readiness(Model):
    ok: bool
    database: Literal["ok", "unreachable", "unchecked"] | str
    """`unchecked`: it may have been restored, and has not yet been checked against the
    erasure ledger.
    """
    erasures: Literal["replayable", "unreplayable"] | str | None = None
    """Whether the server has a ledger key."""
    passive: bool | None = None
    """It does no background work."""
