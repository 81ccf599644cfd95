# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


RegistryDomain: TypeAlias = Literal["agent", "flow", "tool", "eval_suite", "guardrail", "mcp_endpoint", "env", "secret", "org", "provider", "service_account"] | str
