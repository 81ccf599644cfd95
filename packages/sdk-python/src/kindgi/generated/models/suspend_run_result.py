# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class SuspendRunResult(Model):
    waitpoint_id: str
    approval_id: str | None = None
