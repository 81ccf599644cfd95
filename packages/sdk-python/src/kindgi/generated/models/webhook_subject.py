# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model


class WebhookSubject(Model):
    """The field of the event that holds a person's id. Their erasure then reaches the run."""

    kind: Literal["participant", "external"] | str
    pointer: str
    """A JSON Pointer, such as `/customer/id`."""
    optional: bool | None = None
    """Accept an event that lacks the field. No erasure finds its run."""
