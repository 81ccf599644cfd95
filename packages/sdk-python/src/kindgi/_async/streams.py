from collections.abc import AsyncIterator
from typing import Any, Self

import httpx2

from kindgi._core import async_io
from kindgi._core.answers import parse_answer
from kindgi._core.deadline import Deadline
from kindgi._core.errors import NetworkError


class AsyncByteStream:
    """A body that is read as it arrives. Read it to its end, or close it."""

    def __init__(self, response: httpx2.Response, deadline: Deadline) -> None:
        self.response = response
        self._deadline = deadline
        self._chunks = async_io.receive(response, deadline)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> bytes:
        if self._deadline.per_read:
            self._deadline.restart()
        try:
            return await anext(self._chunks)
        except BaseException as error:
            await self.aclose()
            if isinstance(error, httpx2.RequestError | TimeoutError):
                raise self._deadline.explain(error, self.response.url) from error
            raise

    async def read(self) -> bytes:
        """All that is left of it."""
        return b"".join([chunk async for chunk in self])

    async def aclose(self) -> None:
        await self._chunks.aclose()
        await self.response.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.aclose()


class AsyncLineStream:
    """An NDJSON body. Iterating gives each line's object, and raises unless the last is `{"done": true}`."""

    def __init__(self, body: AsyncByteStream) -> None:
        self._body = body

    async def __aiter__(self) -> AsyncIterator[dict[str, Any]]:
        line: dict[str, Any] = {}
        unfinished: list[bytes] = []
        async with self._body:
            async for chunk in self._body:
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    line = parse_answer(dict[str, Any], self._body.response, b"".join([*unfinished, end]))
                    unfinished.clear()
                    yield line
                unfinished.append(rest)
        # A proxy can end a broken answer cleanly, and part of a person's data must not pass for all of it.
        if line.get("done") is not True:
            raise NetworkError("The stream was cut off before its last line.")

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._body.aclose()
