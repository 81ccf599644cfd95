# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Any
from kindgi._core.model import Model


class RegisterEntryBody(Model):
    id: str
    version: str | None = None
    """For `agent`, `flow`, `tool` and `eval_suite`. `1.0.0` unless given."""
    org_id: str | None = None
    """For `env`, `secret` and `mcp_endpoint`, the registered org that it belongs to."""
    spec: dict[str, Any]
    """The definition. A secret's says where its value is kept, and is refused if it has a
    `value`.
    """
