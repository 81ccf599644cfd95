# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


RetentionDomain: TypeAlias = Literal["org", "agent", "flow", "tool", "eval_suite", "guardrail", "mcp_endpoint", "env", "secret", "run", "artifact", "policy", "judgment", "judge_class", "provider", "memory", "conversation", "api_key", "service_account", "*"] | str
"""A kind of record. `*` is for policies alone, and covers each domain that has none of
its own, except `memory` and `conversation`.
"""
