# Generated from _async/memory.py by `npm run generate`. Do not edit.
from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Unpack

from kindgi._core import sync_io
from kindgi._core.bodies import validated_body
from kindgi._core.call import KeyedCallOptions
from kindgi._core.errors import ServerError
from kindgi.generated import models
from kindgi.generated.sync_resources.memory import MemoryResource

_ENTRIES_PER_REPLAY = 10_000
_PROGRESS_SECONDS = 0.25
_LONG_POLL_SECONDS = 10.0
_POLL_TIMEOUT = 30.0


class Memory(MemoryResource):
    def wait_for_erasure(
        self,
        erasure_id: str,
        *,
        on_progress: Callable[[models.MemoryErasure], object] | None = None,
        timeout: float | None = None,
    ) -> models.MemoryErasure:
        """Follow an erasure until it is `completed`, or `waiting-on-run`, which can last days.

        Raises `ServerError` if it fails, and `TimeoutError` after `timeout` seconds, if that is given.
        `on_progress` is called with the erasure at first, and whenever it has changed.
        """
        end = time.monotonic() + (float("inf") if timeout is None else timeout)
        hold = _PROGRESS_SECONDS if on_progress else _LONG_POLL_SECONDS
        pause = 0.05
        reported = None
        while True:
            asked = time.monotonic()
            left = max(0.0, end - asked)
            erasure = self.get_erasure(
                erasure_id, wait_seconds=round(min(hold, left), 3), timeout=_POLL_TIMEOUT
            )
            if on_progress and erasure != reported:
                on_progress(erasure)
            reported = erasure
            if erasure.status in ("completed", "waiting-on-run"):
                return erasure
            if erasure.status == "failed":
                raise ServerError(
                    f"Erasure {erasure_id} failed ({erasure.last_error}). Resume it to try again.",
                    server_code="erasure-failed",
                    details={"erasure": erasure.to_wire()},
                )
            if time.monotonic() >= end:
                raise TimeoutError(f"Erasure {erasure_id} is still {erasure.status} after {timeout} s.")
            # A server that ignores `waitSeconds` answers at once, and must not be asked in a tight loop.
            sync_io.sleep(max(0.0, min(asked + pause, end) - time.monotonic()))
            pause = min(pause * 2, hold, 1.0)

    def replay_erasures(
        self,
        body: models.ReplayErasuresBody | Mapping[str, Any] | None = None,
        *,
        erasures: Sequence[models.LedgerEntry | Mapping[str, Any]] | None = None,
        **options: Unpack[KeyedCallOptions],
    ) -> models.ReplayErasuresResult:
        """Replay a ledger of any length after a restore. Takes an admin key.

        Check the result's `unmatched`: the people of those entries may still be stored.
        """
        ledger = validated_body(models.ReplayErasuresBody, body, {"erasures": erasures})
        key = options.get("idempotency_key")
        total = models.ReplayErasuresResult(replayed=[], restored=[], unmatched=[])
        for start in range(0, len(ledger.erasures) or 1, _ENTRIES_PER_REPLAY):
            if key and start:
                options["idempotency_key"] = f"{key}:{start}"
            entries = ledger.erasures[start : start + _ENTRIES_PER_REPLAY]
            part = super().replay_erasures(erasures=entries, **options)
            total.replayed += part.replayed
            total.restored += part.restored
            total.unmatched += part.unmatched
        return total
