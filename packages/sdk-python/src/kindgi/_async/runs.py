from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from kindgi._async.turn import AsyncTurn
from kindgi.generated import models
from kindgi.generated.async_resources import AsyncResources
from kindgi.generated.async_resources.runs import AsyncRunsResource

_HEARTBEAT_SECONDS = 5.0


class AsyncRuns(AsyncRunsResource):
    @asynccontextmanager
    async def turn(
        self, *, heartbeat_seconds: float = _HEARTBEAT_SECONDS, **fields: Any
    ) -> AsyncIterator[AsyncTurn[models.Run]]:
        """Record one turn of an agent or flow. Takes the fields of `begin`. Not on a Kindgi runtime.

        The run's lease is kept while the block goes on. The run then completes with `turn.output`, or
        fails if the block raises.
        """
        if lease_seconds := fields.get("lease_seconds"):
            heartbeat_seconds = min(heartbeat_seconds, lease_seconds / 3)
        run = await self.begin(**fields)
        turn = AsyncTurn(AsyncResources(self._transport), run, fields.get("participant_id"))
        async with turn._running(heartbeat_seconds):
            yield turn

    @asynccontextmanager
    async def resume_turn(
        self, run_id: str, *, heartbeat_seconds: float = _HEARTBEAT_SECONDS, **fields: Any
    ) -> AsyncIterator[AsyncTurn[models.ResumedRun]]:
        """Take up a suspended run, and go on as `turn` does. Takes the fields of `resume`.

        Raises `ConflictError` (`approval-open`) until the run's approval is decided.
        """
        turn = AsyncTurn(AsyncResources(self._transport), await self.resume(run_id, **fields))
        async with turn._running(heartbeat_seconds):
            yield turn
