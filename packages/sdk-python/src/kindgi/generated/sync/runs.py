# Generated from _async/runs.py by `npm run generate`. Do not edit.
from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from kindgi.generated.sync.turn import Turn
from kindgi.generated import models
from kindgi.generated.sync_resources import Resources
from kindgi.generated.sync_resources.runs import RunsResource

_HEARTBEAT_SECONDS = 5.0


class Runs(RunsResource):
    @contextmanager
    def turn(
        self, *, heartbeat_seconds: float = _HEARTBEAT_SECONDS, **fields: Any
    ) -> Iterator[Turn[models.Run]]:
        """Record one turn of an agent or flow. Takes the fields of `begin`. Not on a Kindgi runtime.

        The run's lease is kept while the block goes on. The run then completes with `turn.output`, or
        fails if the block raises.
        """
        if lease_seconds := fields.get("lease_seconds"):
            heartbeat_seconds = min(heartbeat_seconds, lease_seconds / 3)
        run = self.begin(**fields)
        turn = Turn(Resources(self._transport), run, fields.get("participant_id"))
        with turn._running(heartbeat_seconds):
            yield turn

    @contextmanager
    def resume_turn(
        self, run_id: str, *, heartbeat_seconds: float = _HEARTBEAT_SECONDS, **fields: Any
    ) -> Iterator[Turn[models.ResumedRun]]:
        """Take up a suspended run, and go on as `turn` does. Takes the fields of `resume`.

        Raises `ConflictError` (`approval-open`) until the run's approval is decided.
        """
        turn = Turn(Resources(self._transport), self.resume(run_id, **fields))
        with turn._running(heartbeat_seconds):
            yield turn
