# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class RunTrigger(Model):
    """What started a run that no app began."""

    trigger_id: str
    kind: str
    """`webhook` on this server."""
    fire_id: str
