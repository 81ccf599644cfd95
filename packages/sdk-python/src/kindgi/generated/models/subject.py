# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class Subject(Model):
    """A person whom a record is about. A `user` is one of your staff, and can't be erased."""

    kind: Literal["participant", "user", "external"] | str
    id: str
