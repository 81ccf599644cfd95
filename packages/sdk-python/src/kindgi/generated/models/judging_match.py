# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model


class JudgingMatch(Model):
    """Which completed runs a rule takes. Give `agentIds`, `flowIds` or neither. Replays and
    eval runs never match.
    """

    agent_ids: list[str] | None = None
    flow_ids: list[str] | None = None
    versions: list[str] | None = None
    include_dry_runs: bool | None = None
