# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal, TypeAlias


PolicyKind: TypeAlias = Literal["retention", "model-routing", "tool-errors", "hitl", "access-control", "adapter-allowlist", "rate-limit", "compliance"] | str
"""This server applies `retention`. It stores `model-routing`, `tool-errors` and `hitl`
for your app to read, and refuses the rest.
"""
