# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class GuardrailViolationRecord(Model):
    """A guardrail blocked a step's answer, or let it through with a violation. It makes one
    audit event per guardrail, run and step, and takes no text.
    """

    type: Literal["guardrail-violation"] | str = "guardrail-violation"
    guardrail_id: str
    node_id: str
    outcome: Literal["blocked", "allowed"] | str
