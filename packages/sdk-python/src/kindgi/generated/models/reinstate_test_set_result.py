# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class ReinstateTestSetResult(Model):
    suite_id: str
    version: str
    was_tombstoned: bool
