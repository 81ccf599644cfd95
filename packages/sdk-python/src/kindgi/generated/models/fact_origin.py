# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class FactOrigin(Model):
    run_id: str
    step_id: str | None = None
    tool_call_id: str | None = None
