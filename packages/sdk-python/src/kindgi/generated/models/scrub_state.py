# Generated from openapi.yaml by `npm run generate`. Do not edit.
from __future__ import annotations

from typing import Literal
from kindgi._core.model import Model
from .scrub_obstacle import ScrubObstacle


class ScrubState(Model):
    mode: Literal["automatic", "scheduled", "manual"] | str
    """`automatic` is the embedded database, when idle and at a stop."""
    owed: bool
    """Erased or purged bytes, of any tenant, may still be in the files."""
    unscrubbed_erasures: int
    """This tenant's completed erasures with no `scrubbedAt`."""
    obstacles: list[ScrubObstacle]
    """What is wrong with the database's setup, and what stopped this replica's last scrub."""
