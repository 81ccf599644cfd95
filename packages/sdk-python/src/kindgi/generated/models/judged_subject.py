# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class JudgedSubject(Model):
    """The agent or flow that made the run."""

    kind: Literal["agent", "flow"] | str
    id: str
    version: str
