# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .judging_rule_group import JudgingRuleGroup


class JudgingRuleResults(Model):
    rule_id: str
    groups: list[JudgingRuleGroup]
    """One for each version of an agent or flow."""
