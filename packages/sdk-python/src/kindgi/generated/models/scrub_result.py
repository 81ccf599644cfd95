# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from kindgi._core.model import Model
from .scrub_obstacle import ScrubObstacle


class ScrubResult(Model):
    complete: bool
    """Nothing that was erased or purged before the call is left in the live files."""
    rewritten: list[str]
    """The tables rewritten."""
    scrubbed_erasures: int
    """The erasures, of every tenant, that gained `scrubbedAt`."""
    obstacles: list[ScrubObstacle]
