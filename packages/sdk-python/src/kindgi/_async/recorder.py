from __future__ import annotations

import json
from collections import deque
from collections.abc import Mapping
from typing import Any
from uuid import uuid4

from kindgi._core import async_io
from kindgi._core.bodies import to_json
from kindgi._core.errors import KindgiApiError
from kindgi._core.retry import is_refusal
from kindgi.generated import models
from kindgi.generated.async_resources.runs import AsyncRunsResource

# Well under the server's limits of 10,000 records and 10 MiB a request.
_BATCH_RECORDS = 1000
_BATCH_BYTES = 500_000


class AsyncRecorder:
    """Buffers a run's records, and stores each of them once and in order."""

    def __init__(self, runs: AsyncRunsResource, run_id: str) -> None:
        self._runs = runs
        self._run_id = run_id
        self._buffer: deque[bytes] = deque()
        # A batch keeps its key until it is stored, since a try that seemed to fail may have arrived.
        self._batch: list[dict[str, Any]] = []
        self._key: str | None = None
        self._sending = async_io.Lock()

    def add(self, record: models.RunRecord | Mapping[str, Any]) -> None:
        # Written out now, because an agent goes on changing its state and its list of messages.
        self._buffer.append(to_json(models.RunRecord, record))

    async def flush(self, *, even_if_empty: bool = False) -> None:
        async with self._sending:
            if even_if_empty:
                await self._send_batch()
            while self._key or self._buffer:
                await self._send_batch()

    async def flush_all_but_last(self) -> list[dict[str, Any]]:
        """Returns the last batch unsent. A turn's end carries it, which saves a request."""
        async with self._sending:
            while True:
                if not self._key:
                    self._fill_batch()
                    if not self._buffer:
                        return self._batch
                await self._send_batch()

    def _fill_batch(self) -> None:
        self._batch, self._key = [], str(uuid4())
        size = 0
        while self._buffer and len(self._batch) < _BATCH_RECORDS:
            size += len(self._buffer[0])
            if self._batch and size > _BATCH_BYTES:
                return
            self._batch.append(json.loads(self._buffer.popleft()))

    async def _send_batch(self) -> None:
        if not self._key:
            self._fill_batch()
        try:
            await self._runs.record(self._run_id, records=self._batch, idempotency_key=self._key)
        except KindgiApiError as error:
            if is_refusal(error):
                self._key = None
            raise
        self._key = None
