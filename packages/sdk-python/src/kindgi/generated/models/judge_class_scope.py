# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class JudgeClassScope(Model):
    """Whose runs the class may judge. `agentId` goes with the kind `agent`."""

    kind: Literal["tenant", "project", "agent"] | str
    project_id: str | None = None
    agent_id: str | None = None
