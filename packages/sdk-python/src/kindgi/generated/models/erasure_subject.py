# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class ErasureSubject(Model):
    """A person. `participant` is an end user of your app; `external` is someone whom facts
    or runs name as a subject.
    """

    kind: Literal["participant", "external"] | str
    id: str
