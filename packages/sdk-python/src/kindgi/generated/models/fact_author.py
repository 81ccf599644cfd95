# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class FactAuthor(Model):
    kind: Literal["user", "service", "agent"] | str
    id: str
    agent_version: str | None = None
