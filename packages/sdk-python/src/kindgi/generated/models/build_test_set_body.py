# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class BuildTestSetBody(Model):
    """Give `agentId` or `flowId`."""

    version: str
    agent_id: str | None = None
    flow_id: str | None = None
    project_id: str | None = None
    max_cases: int | None = None
    """1000 unless given."""
