# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .eval_agent_ref import EvalAgentRef
from .eval_flow_ref import EvalFlowRef


class StartEvalRunBody(Model):
    """Name the candidate with `agentRef` or `flowRef`."""

    agent_ref: EvalAgentRef | None = None
    flow_ref: EvalFlowRef | None = None
    suite_version: str | None = None
    """The newest registered version unless given."""
    project_id: str | None = None
