# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class ResumeErasureBody(Model):
    force: bool | None = None
    """Stop waiting: cancel the runs in the way and go on."""
